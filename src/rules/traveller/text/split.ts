import { setAsideHistory } from "./history";
import { isList } from "./labels";
import { isBlank, noteLine, type TextLine } from "./lines";
import { hasStats, type Signs, signsOf } from "./signs";
import { unwrap } from "./unwrap";
import { isFullName, OTHER_PERSON } from "./words";

/** The lines of one character. */
export type Block = {
  lines: TextLine[];
  /** The line that is her name. */
  title?: TextLine;
  /** Why she is not to be read. */
  problem?: string;
  /** Her text, where the lines no longer show it. */
  source?: string;
};

type Run = Block & Pick<Signs, "gives" | "named">;

const both = (one: Set<string>, other: Set<string>, keys: string[]) =>
  keys.some((key) => one.has(key) && other.has(key));
const clash = (one: Set<string>, other: Set<string>) => both(one, other, ["upp", "strength"]);

function absorb(run: Run, { lines, gives }: Pick<Run, "lines" | "gives">) {
  for (const line of lines) run.lines.push(line);
  for (const key of gives) run.gives.add(key);
}

/** Cuts wherever a character could begin: at a paragraph, a name, or a second set of characteristics. */
function piecesOf(all: Signs[]): Run[] {
  const pieces: Run[] = [];
  let listOpens = false;
  all.forEach((signs, at) => {
    let { line, gives, named } = signs;
    const last = pieces.at(-1);
    const apart = !last || isBlank(all[at - 1]?.line) || !!line.heading;
    const next = all[at + 1];
    const leads = !!next && !next.named && (hasStats(next.gives) || next.gives.has("age"));
    const again =
      !!last &&
      !!next &&
      hasStats(last.gives) &&
      both(last.gives, next.gives, ["skills"]) &&
      isFullName(line.raw);
    const heads = apart || again || gives.has("age") || (leads && (!last.named || hasStats(last.gives)));
    if (named === "title" && !line.heading && (listOpens || !heads)) named = undefined;
    if (
      named === "beside" &&
      !apart &&
      last.named === "label" &&
      !hasStats(last.gives) &&
      last.gives.size === 1
    )
      named = undefined;
    if (signs.mention) {
      const text = line.fields?.[0]?.text ?? "";
      const own = /\bupp\b/i.test(line.raw) && !OTHER_PERSON.test(text);
      const introduced = apart && OTHER_PERSON.test(text);
      if (introduced) named = "beside";
      else if (!own || (!apart && hasStats(last.gives)))
        [line, gives] = [noteLine(line.raw.trim()), new Set()];
    }
    if (!isBlank(line)) listOpens = isList(line.fields?.at(-1)?.label) && !line.fields?.at(-1)?.text;
    const piece = {
      lines: [line],
      gives: new Set(gives),
      named,
      title: named === "title" ? line : undefined,
    };
    if (!last || named || (apart && !isBlank(line)) || clash(last.gives, gives)) pieces.push(piece);
    else absorb(last, piece);
  });
  return pieces;
}

/** Whether a piece goes on with the run before it. */
function continues(run: Run, piece: Run) {
  if (clash(run.gives, piece.gives)) return false;
  if (!piece.named) return !(hasStats(piece.gives) && both(run.gives, piece.gives, ["age"]));
  const inParagraph = !isBlank(run.lines.at(-1));
  if (piece.named === "label") {
    if (!run.named) return run.gives.size > 0 && (inParagraph || !hasStats(piece.gives));
    return run.named === "title" && !run.gives.size;
  }
  // A plain line under a heading is a subtitle.
  return piece.named === "title" && !piece.title?.heading && !!run.title?.heading && !hasStats(run.gives);
}

/** Whether a run with no characteristics is meant as a character, and is not just a section or a remark. */
function isSomeone({ named, gives }: Run, earlier?: Run) {
  if (named === "label" || gives.has("age")) return true;
  if (!named) return gives.has("skills") || gives.has("dexterity");
  return earlier ? both(earlier.gives, gives, ["skills", "terms", "credits", "career"]) : gives.size > 0;
}

const asNotes = (lines: TextLine[]) =>
  lines.flatMap((line) => (isBlank(line) ? [] : [line.fields ? noteLine(line.raw.trim()) : line]));

/** Where each log comes before its stat block, a log that trails one character is the next one's. */
function handLogsOn(blocks: Block[]) {
  blocks.forEach((next, at) => {
    const lines = blocks[at - 1]?.lines ?? [];
    const end = lines.findLastIndex(({ fields }) => fields?.length);
    const start = lines.findIndex(({ logged }, index) => logged && index > end);
    if (start >= 0) next.lines = lines.splice(start).concat(next.lines);
  });
}

/** A name alone on the line over another, which has the characteristics. It may be hers, or her group's. */
function doubtfulName(run: Run | undefined, piece: Run) {
  const title = run?.lines.length === 1 && !run.gives.size && run.title;
  if (!title || title.heading || piece.named !== "beside") return;
  const text = title.raw.trim();
  return { ...noteLine(text), warning: `“${text}” is in the notes. If it is the name, correct that here.` };
}

/** Parts lines into characters. If there is none, all the lines are `loose`. */
export function splitCharacters(lines: readonly TextLine[]): { blocks: Block[]; loose: TextLine[] } {
  const runs: Run[] = [];
  for (const piece of piecesOf(setAsideHistory(unwrap(lines).map(signsOf)))) {
    const run = runs.at(-1);
    const above = doubtfulName(run, piece);
    if (above) runs.splice(-1, 1, { ...piece, lines: [above, ...piece.lines] });
    else if (!run || !continues(run, piece)) runs.push(piece);
    else {
      absorb(run, piece);
      if (piece.named === "label") run.named = "label";
    }
  }
  const blocks: Run[] = [];
  const loose: TextLine[] = [];
  for (const run of runs) {
    const earlier = blocks.at(-1);
    if (hasStats(run.gives) || isSomeone(run, earlier)) blocks.push(run);
    else if (earlier) absorb(earlier, run);
    else for (const line of asNotes(run.lines)) loose.push(line);
  }
  const [first] = blocks;
  if (first) first.lines = loose.splice(0).concat(first.lines);
  if (first?.lines.find((line) => line.logged || line.fields?.length)?.logged) handLogsOn(blocks);
  return { blocks, loose };
}
