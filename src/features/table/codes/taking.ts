import * as z from "zod/mini";
import { DAMAGED_CODE, readTurn } from "../../../table/codes";
import { OTHER_VERSION, unseal } from "../../../table/envelope";
import { readInvitation } from "../../../table/invitation";
import { ownerLetterSchema, seatLetterSchema } from "../../../table/letters";
import { notice } from "../../../ui/notice";
import { store } from "../../storage";
import { takePrepared, takeSeat } from "../guest/joining";
import { withLetter } from "../guest/requests";
import type { SeatValue } from "../guest/schema";
import type { Table } from "../host/schema";
import { follow, hearFrom, keep } from "../records";
import { guests, hosts, runTables } from "../running";

/** Each end of a link that this phone has. `game` is the id of its record. */
export const ends = () => [
  ...[...hosts.value.values()].flatMap(({ record, lines, faults }) => {
    const { of, seats } = record.value.value as Table;
    return seats.map((place) => {
      const channel = lines.value.get(place.room)?.channel;
      const fault = faults.value[place.id];
      return {
        ...place,
        end: "owner" as const,
        game: of,
        record,
        channel,
        fault: fault ?? channel?.problem.value,
      };
    });
  }),
  ...[...guests.value.values()].map(({ record, channel, problem, ended }) => {
    const seat = record.value.value as SeatValue;
    return {
      ...seat,
      end: "seat" as const,
      game: seat.sheet,
      record,
      channel: ended.value ? undefined : channel,
      fault: ended.value ?? problem.value,
    };
  }),
];

const OTHER_GAME = "This turn code is for another game.";
const OLD = "This code has nothing new: it was read already, or is an old one.";
const MISSED =
  "This code has nothing new: it was made before the other phone read your turn. If that was missed, show My code again.";
const wrapped = z.object({ sender: z.string(), body: z.unknown() });

function sound<T>(schema: z.ZodMiniType<T>, given: unknown) {
  const { data } = schema.safeParse(given);
  if (!data) throw new Error(OTHER_VERSION);
  return data;
}

/** Takes in a turn code, and resolves to its game's id. With `only`, it must be that game's. */
export async function takeTurn(text: string, only?: string) {
  const { from, tag, letter, invites } = readTurn(text);
  await runTables(true);
  const inRoom = () => ends().filter(({ room, game }) => room.startsWith(tag) && (!only || game === only));
  const open = (key: string) =>
    unseal(key, from, letter).catch(({ message }) => {
      throw new Error(message === OTHER_VERSION ? message : DAMAGED_CODE);
    });
  if (invites && !only && !inRoom().length) {
    const invitation = await readInvitation(text);
    if (invitation.via.type !== "codes" || !invitation.room.startsWith(tag)) throw new Error(DAMAGED_CODE);
    await open(invitation.key);
    await takeSeat(store, invitation);
    await runTables(true);
  }
  const here = inRoom().find(({ end }) => end !== from);
  if (!here)
    throw new Error(
      inRoom().length ? "This is this phone’s own code. The other player reads it." : OTHER_GAME,
    );
  const { sender, body } = sound(wrapped, await open(here.key));
  const { announced } = sound<{ announced?: unknown }>(
    here.end === "seat" ? ownerLetterSchema : seatLetterSchema,
    body,
  );
  const first = here.end === "seat" ? sound(ownerLetterSchema, body) : undefined;
  const [known, given] = here.end === "seat" ? [first?.phone, here.phone] : [here.last?.sender, sender];
  if (known && known !== given) throw new Error("Another phone has taken that side of this game.");
  if (!here.game) {
    // Her first code: what it announces waits in her seat until she has set up.
    if (first) await keep<SeatValue>(here.record, (seat) => withLetter(seat, first));
    await takePrepared(store, here.record, "");
    return (here.record.value.peek() as SeatValue).sheet;
  }
  const game = follow(store, () => here.game);
  try {
    const held = await game.settled();
    const pair = held?.rules?.pair;
    if (!held || !pair) throw new Error("This turn code’s game is erased or locked away.");
    const value = held.record.value.peek();
    if (!pair.hear(value, announced)) throw new Error(pair.missesMyTurn?.(value, announced) ? MISSED : OLD);
    await hearFrom({ tell: (_id, told) => (notice.value = told) }, held, pair, announced);
  } finally {
    game.stop();
  }
  here.channel?.receive(letter);
  return here.game;
}
