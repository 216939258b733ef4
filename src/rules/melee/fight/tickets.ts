import { brokenGear } from "./joining";
import type { Fight, Fighter, Source } from "./schema";

/**
 * A hash (FNV-1a) of how a fight stands, which leaves out what a copy may change: names, notes and marks.
 * Two copies may be first opened years apart, so neither its fields nor its sum can ever change.
 */
function fingerprint({ turn, nextId, fighters }: Fight) {
  const standing = fighters.map(({ id, side, tie, target, source, figure }) => [
    [id, side, tie, target, source?.id, source?.hits],
    [figure.people, figure.st, figure.dx, figure.experience, figure.hits, figure.turn.hits],
    figure.weapons.map(({ id, ready, broken, lost }) => [id, ready, broken, lost]),
  ]);
  let hash = 0xcbf29ce484222325n;
  for (const letter of JSON.stringify([turn, nextId, standing]))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

/** Results handed back before there were receipts count as settled in full, as the figure now stands. */
const settled = (source: Source, { figure }: Fighter): Source =>
  source.handedBack ? { ...source, hits: figure.hits, broken: brokenGear(figure), experience: "0" } : source;

const issue = (fight: Fight, serial: string, anew: boolean): Fight => ({
  ...fight,
  fighters: fight.fighters.map((each) => {
    const { source, id } = each;
    if (!source || (source.ticket && !anew)) return each;
    return { ...each, source: { ...settled(source, each), ticket: `${serial}-${id}` } };
  }),
});

/**
 * Gives a ticket to each stored warrior's figure that lacks one. A newcomer's comes from a random `serial`.
 * A fight stored without tickets takes them from its fingerprint, and must do so before anything changes it.
 */
export const withTickets = (fight: Fight, serial?: string): Fight =>
  fight.fighters.some(({ source }) => source && !source.ticket)
    ? issue(fight, serial ?? fingerprint(fight), false)
    : fight;

/** For a fight that begins: copies of one line-up, each begun by itself, are different fights. */
export const withNewTickets = (fight: Fight, serial: string) => issue(fight, serial, true);
