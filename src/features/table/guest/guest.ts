import { computed, effect, signal } from "@preact/signals";
import type { OpenRecord } from "../../../store";
import { openChannel } from "../../../table/channel";
import { OTHER_VERSION } from "../../../table/envelope";
import { type OwnerLetter, ownerLetterSchema, type SeatLetter } from "../../../table/letters";
import { messageOf } from "../../../ui/notice";
import { follow, hearFrom, keep, type Phone, parcelOf, savedValue, tableRulesOf } from "../records";
import { takeDeliveries } from "./deliveries";
import { withLetter } from "./requests";
import type { SeatValue } from "./schema";

const REMOVED = "Whoever invited you has removed this seat, or given it to another phone.";
const DECLINED = "The referee’s phone could not take your character. Ask the referee why.";
const TAKEN = "Another phone has taken this seat. Ask for a seat of your own.";

/** A view that this Muster cannot read is from another version. */
async function canRead({ kind, home, scene }: OwnerLetter) {
  return (
    (!scene || (await tableRulesOf(scene.kind))?.scene?.viewSchema.safeParse(scene.view).success) &&
    (home === undefined || (await tableRulesOf(kind))?.home?.viewSchema.safeParse(home).success)
  );
}

/** Runs a player's side of one seat: her letter after each saved change, and the owner's into her records. */
export function joinTable(phone: Phone, record: OpenRecord) {
  const seat = () => savedValue<SeatValue>(record);
  const sheet = follow(phone.store, () => seat().sheet);
  const fault = signal<string | undefined>(undefined);
  /** Why the last letter was not taken in. A link may repeat that letter, so the channel would forget. */
  const unread = signal<string | undefined>(undefined);
  const taken = signal(false);
  /** Her sheet, unless it is hidden or in the bin. Nothing then leaves it or reaches it. */
  const own = computed(() => {
    const held = sheet.held.value;
    const record = held?.record;
    const sound = record && !record.hidden && !record.lost.value && !record.stored.value.row.binned;
    return sound && record.id === seat().sheet ? held : undefined;
  });
  const sought = signal<string | undefined>(undefined);
  let work = Promise.resolve();

  /** What the last letter holds for her own sheet. */
  function catchUp() {
    work = work
      .then(async () => {
        const id = seat().sheet;
        await sheet.settled();
        sought.value = id;
        const [held, { letter }] = [own.peek(), seat()];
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
    async onLetter(letter, from): Promise<void> {
      taken.value = Boolean(letter.phone && letter.phone !== sender);
      // A phone that stayed in the room would pass, with the owner, for the one that has the seat.
      if (taken.peek()) return channel.close();
      unread.value = (await canRead(letter)) ? undefined : OTHER_VERSION;
      if (unread.peek()) return;
      // The view shows at once. Only her own sheet waits for it to be saved.
      keep<SeatValue>(record, (latest) => ({ ...withLetter(latest, letter), last: from }), {
        checkedLater: true,
      }).then(catchUp, () => {});
    },
  });

  const stops = [
    effect(() => {
      const { player: name, role, delivered, refused, requests } = seat();
      const held = own.value;
      const pair = held?.rules?.pair;
      const hers =
        held && (pair ? { announced: pair.announced(savedValue(held.record)) } : { sheet: parcelOf(held) });
      channel.send({ name, role, delivered, refused, requests, ...hers });
    }),
    // What the other side announced during her set-up is heard once that is done.
    effect(() => void (own.value?.rules?.pair && own.value.record.stored.value && catchUp())),
    effect(() => void ((own.value || !sought.value) && catchUp())),
  ];

  return {
    record,
    channel,
    link: channel.link,
    sheet: own,
    sheetAway: computed(() => Boolean(sought.value) && !own.value),
    /** Why this phone no longer has the seat. */
    ended: computed(() => (taken.value ? TAKEN : seat().letter?.removed ? REMOVED : undefined)),
    problem: computed(() =>
      taken.value
        ? TAKEN
        : (unread.value ??
          channel.problem.value ??
          fault.value ??
          (seat().letter?.declined ? DECLINED : undefined)),
    ),
    async stop() {
      for (const stop of [...stops, sheet.stop]) stop();
      await Promise.all([work, channel.close()]);
    },
  };
}

export type Guest = ReturnType<typeof joinTable>;
