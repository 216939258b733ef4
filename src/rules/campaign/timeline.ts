import { listOf } from "../text";
import { formatCredits } from "../units";
import { type Deed, itemText } from "./member";

/** A member's text follows his name: "is wounded". */
type Note = { what: string; text: string };

/** As much of a log's line as a timeline needs. */
export type TimelineLine = {
  at: number;
  head?: { verdict: string; detail?: string };
  step?: string;
  from?: string;
  about?: string[];
  replay?: "undo" | "redo";
  notable?: Note[];
};

export type Who = { id: string; name: string; hidden: boolean };

/** A record's log. `joined` is left out for the campaign's own, and for its secrets'. */
export type Source = { who: Who; joined?: number; lines: readonly TimelineLine[] };

export type Sentence = (string | Who)[];

/** One change, however many records it spanned. Any sentences after the first are its consequences. */
export type Item = { key: string; at: number; what: string; sentences: Sentence[] };

const GAVE = "gave";
const GOT = "got";
/** What befalls a member is his own story, whichever campaign's screen it was entered on. */
const BODILY = ["wound", "death"];

/** What one side of a gift notes in his own log. It names nobody, and the timeline pairs the two. */
export function giftNote(deed: Deed | undefined): Note | undefined {
  if (!deed || !("gift" in deed) || !deed.gift) return undefined;
  if (deed.type === "pay")
    return { what: deed.amount < 0 ? GAVE : GOT, text: formatCredits(Math.abs(deed.amount)) };
  return { what: deed.type === "lose" ? GAVE : GOT, text: itemText(deed.item) };
}

export const isGift = ({ what }: Note) => what === GAVE || what === GOT;

type Part = { who: Who; line: TimelineLine; notes: Note[] };
type Change = { own?: Part; members: Part[]; leftOut?: boolean };

/** The lines of a log whose steps have not been taken back. */
function standing(lines: readonly TimelineLine[]) {
  const lastReplay = new Map(lines.flatMap(({ step, replay }) => (step && replay ? [[step, replay]] : [])));
  return lines.filter(
    ({ step, replay, notable }) => !replay && (step ? lastReplay.get(step) !== "undo" : notable),
  );
}

const worded = ({ what, text }: Note) =>
  what === GAVE ? `gives away ${text}` : what === GOT ? `gets ${text}` : text;

const told = (members: readonly Part[], apartFrom?: string) =>
  members.flatMap(({ who, notes }): Sentence[] => {
    const texts = notes.filter(({ what }) => what !== apartFrom).map(worded);
    return texts.length ? [[who, ` ${listOf(texts)}`]] : [];
  });

function giftSentence(members: readonly Part[]): Sentence | undefined {
  const marked = members.find(({ notes }) => notes.some(isGift));
  const note = marked?.notes[0];
  const other = members.find((each) => each !== marked);
  if (!marked || !note || !other) return undefined;
  const [giver, taker] = note.what === GAVE ? [marked, other] : [other, marked];
  return [giver.who, ` gives ${note.text} to `, taker.who];
}

function sentencesOf({ own, members, leftOut }: Change): Sentence[] {
  const gift = giftSentence(members);
  if (gift) return [gift];
  const note = own?.notes[0];
  if (!own || !note) return told(members);
  const { head, about } = own.line;
  const forEveryone = note.what === "time" || note.what === "rest";
  // Those whom it was about have gone, or are left out as hidden.
  if (!members.length && !forEveryone && (about?.length || leftOut)) return [];
  if (note.what === "gift" && members.length < 2) return told(members);
  const text = head ? `${head.verdict}${head.detail ? ` (${head.detail})` : ""}` : note.text;
  const named = forEveryone
    ? []
    : members.filter(({ who }) => !about || who.hidden || about.includes(who.id));
  const names = named.flatMap(({ who }, at) => [at ? ", " : ": ", who]);
  return [[text, ...names], ...(note.what === "gift" ? [] : told(members, note.what))];
}

/** What mattered in these logs, oldest first. */
export function timelineOf(campaignId: string, sources: readonly Source[], withHidden = true): Item[] {
  const changes = new Map<string, Change>();
  for (const { who, joined, lines } of sources)
    for (const [place, line] of standing(lines).entries()) {
      if (line.at < (joined ?? 0)) continue;
      const foreign = line.from !== undefined && line.from !== campaignId;
      const notes = (line.notable ?? []).filter(({ what }) => !foreign || BODILY.includes(what));
      const key = line.step ?? `${who.id} ${line.at} ${place}`;
      const change = changes.get(key) ?? { members: [] };
      changes.set(key, change);
      if (who.hidden && !withHidden) change.leftOut ||= joined !== undefined;
      else if (joined !== undefined) change.members.push({ who, line, notes });
      else if (notes.length) change.own ??= { who, line, notes };
    }
  return [...changes]
    .flatMap(([key, change]): Item[] => {
      const sentences = sentencesOf(change);
      const lead = change.own ?? change.members.find(({ notes }) => notes.length);
      if (!lead || !sentences.length) return [];
      const whats = [lead, ...change.members].flatMap(({ notes }) => notes.map(({ what }) => what));
      return [
        { key, at: lead.line.at, what: whats.includes("death") ? "death" : (whats[0] ?? ""), sentences },
      ];
    })
    .sort((one, other) => one.at - other.at);
}

export const plainly = (sentence: Sentence) =>
  sentence.map((word) => (typeof word === "string" ? word : word.name)).join("");
