import { computed, effect, signal } from "@preact/signals";
import type { OpenRecord } from "../../../store";
import { openChannel } from "../../../table/channel";
import { LetterError, OTHER_VERSION } from "../../../table/envelope";
import { type OwnerLetter, ownerLetterSchema, type SeatLetter } from "../../../table/letters";
import { messageOf } from "../../../ui/notice";
import { follow, hearFrom, keep, type Phone, parcelOf, savedValue, tableRulesOf } from "../records";
import { takeDeliveries } from "./deliveries";
import { withLetter } from "./requests";
import type { SeatValue } from "./schema";

const TAKEN = "Another phone has taken this seat. Ask the referee for a seat of your own.";

/** A view that this Muster cannot read is from another version. */
async function checkViews({ kind, home, scene }: OwnerLetter) {
  const sound =
    (!scene || (await tableRulesOf(scene.kind))?.scene?.viewSchema.safeParse(scene.view).success) &&
    (home === undefined || (await tableRulesOf(kind))?.home?.viewSchema.safeParse(home).success);
  if (!sound) throw new LetterError(OTHER_VERSION);
}

/** Runs a player's side of one seat: her letter after each saved change, and the owner's into her records. */
export function joinTable(phone: Phone, record: OpenRecord) {
  const seat = () => savedValue<SeatValue>(record);
  const sheet = follow(phone.store, () => seat().sheet);
  const fault = signal<string | undefined>(undefined);
  let work = Promise.resolve();

  /** What the last letter holds for her own sheet. */
  function catchUp() {
    work = work
      .then(async () => {
        const [held, { letter }] = [await sheet.settled(), seat()];
        const pair = held?.rules?.pair;
        if (held && letter)
          await (pair
            ? hearFrom(phone, held, pair, letter.announced)
            : takeDeliveries(phone, record, held, letter.deliveries));
        fault.value = undefined;
      })
      .catch((error) => {
        fault.value = messageOf(error);
      });
    return work;
  }

  const { room, key, via, last, phone: sender } = record.value.peek() as SeatValue;
  const channel = openChannel<OwnerLetter, SeatLetter>({
    room,
    key,
    last,
    sender,
    end: "seat",
    schema: ownerLetterSchema,
    openLink: (at) => phone.openLink(via, at),
    async onLetter(letter, from) {
      if (letter.phone && letter.phone !== sender) throw new LetterError(TAKEN);
      await checkViews(letter);
      // The view shows at once. Only her own sheet waits for it to be saved.
      keep<SeatValue>(record, (latest) => ({ ...withLetter(latest, letter), last: from })).then(
        catchUp,
        () => {},
      );
    },
  });

  const stops = [
    effect(() => {
      const { player: name, role, delivered, refused, requests, sheet: id } = seat();
      const held = sheet.held.value?.record.id === id ? sheet.held.value : undefined;
      const pair = held?.rules?.pair;
      const own =
        held && (pair ? { announced: pair.announced(savedValue(held.record)) } : { sheet: parcelOf(held) });
      channel.send({ name, role, delivered, refused, requests, ...own });
    }),
    effect(() => void (sheet.held.value && catchUp())),
  ];

  return {
    record,
    link: channel.link,
    sheet: sheet.held,
    problem: computed(() => channel.problem.value ?? fault.value),
    async stop() {
      for (const stop of [...stops, sheet.stop]) stop();
      await Promise.all([work, channel.close()]);
    },
  };
}

export type Guest = ReturnType<typeof joinTable>;
