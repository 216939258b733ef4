import type { Seat } from "../../../rules/seat";
import type { Named } from "../../../sheet/kind";
import type { SceneRules } from "../../../sheet/table";
import { type LogEntry, logTail } from "../../../store";
import { MAX_WAITING, type OwnerLetter, type Scene } from "../../../table/letters";
import { type Held, parcelOf, savedValue } from "../records";
import type { Place } from "./schema";

/** A seat gets this many of the latest results, and then rolled ones up to twice as many, so that a blow outlasts the moves. */
const RESULTS = 6;

/** A scene as saved, with the end of its log. */
export type Staged = {
  id: string;
  kindId: string;
  value: Named;
  rules: SceneRules<Named, unknown>;
  lines: LogEntry[];
  /** By the figures played, since seats that play the same see the same. */
  scenes: Map<string, Scene>;
};

export async function stage(held: Held | undefined): Promise<Staged | undefined> {
  const rules = held?.rules?.scene;
  if (!held || !rules) return undefined;
  const { row, value, tables } = held.record.stored.peek();
  if (row.binned) return undefined;
  const lines = await logTail(tables, row);
  return {
    id: row.id,
    kindId: held.kindId,
    value,
    rules,
    lines,
    scenes: new Map(),
  };
}

/** She plays the figures of her own character, and any that the referee gave her. */
export function seatOf(place: Place, { id, value, rules }: Pick<Staged, "id" | "value" | "rules">) {
  const given = place.parts[id] ?? [];
  const hers = rules
    .parts(value)
    .filter((part) => given.includes(part.id) || (part.sheet && part.sheet === place.sheet));
  const plays = place.role === "plays" ? hers.map((part) => part.id) : [];
  const { first } = place;
  const holds = first?.scene === id && first.moment === rules.moment(value);
  return { role: "player", plays, ...(holds && { first: first.part }) } satisfies Seat;
}

/**
 * A result goes to a seat only if every word of it may. The working, which has true numbers, never does.
 * Neither the number of results nor their marks betray one that is left out, and nor does its Undo.
 */
function resultsFor(seat: Seat, { value, rules, lines }: Staged) {
  const tell = (text: string) => rules.tell(value, text, seat);
  function told({ head, side, at, step, replay }: LogEntry): Scene["results"] {
    if (!head || side) return [];
    if (replay && !lines.some((line) => line.step === step && !line.replay && told(line)[0])) return [];
    const [verdict, detail] = [tell(head.verdict), tell(head.detail ?? "")];
    if (verdict === undefined || detail === undefined) return [];
    const dice = head.dice?.slice(0, 1).map((thrown) => ({ ...thrown, why: tell(thrown.why) ?? "" }));
    return [
      {
        at,
        verdict,
        ...(detail && { detail }),
        ...(head.turn && { turn: head.turn }),
        ...(dice && { dice }),
      },
    ];
  }
  const results: Scene["results"] = [];
  for (const line of [...lines].reverse())
    if (results.length < RESULTS * (line.head?.dice ? 2 : 1)) results.unshift(...told(line));
  return results;
}

function sceneFor(place: Place, staged: Staged): Scene {
  const { id, kindId: kind, value, rules, scenes } = staged;
  const seat = seatOf(place, staged);
  const played = JSON.stringify(seat);
  const scene = scenes.get(played) ?? {
    id,
    kind,
    moment: rules.moment(value),
    plays: rules.parts(value).flatMap((part) => (seat.plays.includes(part.id) ? part.name : [])),
    view: rules.view(value, seat),
    results: resultsFor(seat, staged),
  };
  scenes.set(played, scene);
  return scene;
}

export const EMPTY_LETTER: OwnerLetter = {
  title: "",
  kind: "",
  answered: 0,
  answers: [],
  deliveries: [],
  shown: [],
};

type Sources = { home?: Held; sheet?: Held; staged?: Staged; stalled?: boolean; declined?: boolean };

function preparedFor(place: Place, { home, sheet }: Sources) {
  if (place.holdsSheet || !home) return undefined;
  const pair = home.rules?.pair;
  if (pair) return { ...parcelOf(home, pair.other(savedValue(home.record))), delivered: 0 };
  return sheet && { ...parcelOf(sheet), delivered: sheet.record.stored.peek().row.owed?.sent ?? 0 };
}

/** All that the owner has to say to one seat. */
export function letterFor(place: Place, sources: Sources): OwnerLetter {
  const { home, sheet, staged, stalled } = sources;
  const value = home && savedValue(home.record);
  const rules = home?.rules;
  return {
    title: value ? home.kind.summarize(value).name : "",
    kind: home?.kindId ?? "",
    phone: place.last?.sender,
    stalled: stalled || undefined,
    declined: sources.declined || undefined,
    takes: sheet?.kindId ?? (value && rules?.takes?.(value)),
    heldBy: place.holdsSheet ? undefined : place.heldBy,
    prepared: preparedFor(place, sources),
    home: value && rules?.home?.view(value, Boolean(home?.record.hidden)),
    scene: staged && place.role && sceneFor(place, staged),
    answered: place.answered,
    answers: place.answers,
    deliveries: place.holdsSheet
      ? (sheet?.record.stored.peek().row.owed?.waiting.slice(0, MAX_WAITING) ?? [])
      : [],
    shown: place.shown,
    announced: value && rules?.pair?.announced(value),
  };
}
