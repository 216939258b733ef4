import * as z from "zod/mini";
import { Refusal } from "./report";
import { type Sided, sideName, stemOf } from "./sides";
import { idOfSeen, type Seen, seenField } from "./sight";

/** A button on a seat's screen, with the action that it asks for. */
export const deedSchema = z.object({ label: z.string(), name: z.string(), args: z.unknown() });
export type Deed = z.infer<typeof deedSchema>;

/** The request by which a player chooses one of her figures. The table answers it, and the fight stays as it is. */
export const CHOOSE = "choose";
export const choosing = (id: Seen): Deed => ({ label: `Act with ${id.name}`, name: CHOOSE, args: { id } });

/** Undo takes back `nextId` with the fighter that it added, so the next to join gets his id. */
export const isUnissued = ({ nextId }: Sided, part: string) => Number(part) >= nextId;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A text with each fighter and side named as the players know them. Undefined if it names one that they do not. */
export function inSeenNames<F extends { side: number }>(
  fight: Pick<Sided, "sides"> & { fighters: F[] },
  seen: (Seen & { side: string; fighter: F })[],
  nameOf: (fighter: F) => string,
  text: string,
) {
  const names = [
    ...fight.sides.map(({ id }) => [
      sideName(fight, id),
      seen.find(({ fighter }) => fighter.side === id)?.side,
    ]),
    ...fight.fighters.map((each) => [nameOf(each), seen.find(({ fighter }) => fighter === each)?.name]),
  ] as [string, string?][];
  // Any number after a stem is caught, since a fighter who has left is still in the log under his own.
  const patterns = names
    .flatMap(([name]) => [literal(name), `${literal(stemOf(name))} \\d+`])
    .sort((one, other) => other.length - one.length);
  let known = true;
  const told = text.replace(
    new RegExp(`(?<![\\p{L}\\d])(${patterns.join("|")})(?![\\p{L}\\d])`, "giu"),
    (found) => {
      const same = names.filter(([name]) => name.toLowerCase() === found.toLowerCase());
      const match = same.find(([, shown]) => shown) ?? same[0];
      if (!match) return stemOf(found);
      known &&= Boolean(match[1]);
      return match[0] === match[1] ? found : (match[1] ?? "");
    },
  );
  return known ? told : undefined;
}

const actorsSchema = z.looseObject({ id: z.optional(seenField), ids: z.optional(z.array(seenField)) });

/** A seat gives even her own fighters as they are seen, since the gaps in ids would count those out of sight. */
export function withIds(seen: (Seen & { fighter: { id: number } })[], args: unknown) {
  const given = actorsSchema.safeParse(args).data;
  if (!given) throw new Refusal("That is not yours to do.");
  const { id, ids, ...rest } = given;
  const idOf = (who: Seen) => idOfSeen(seen, who);
  return { ...rest, ...(id && { id: idOf(id) }), ...(ids && { ids: ids.map(idOf) }) };
}

/** The fighters in sight, as parts that a seat can be given. */
export const partsOf = (seen: (Seen & { fighter: Sided["fighters"][number] })[]) =>
  seen.map(({ name, fighter: { id, source } }) => ({ id: String(id), name, sheet: source?.id }));
