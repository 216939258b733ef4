import { effect, signal, untracked } from "@preact/signals";
import type { OpenRecord } from "../../../store";
import { type Channel, openChannel } from "../../../table/channel";
import { type OwnerLetter, type SeatLetter, seatLetterSchema } from "../../../table/letters";
import { messageOf } from "../../../ui/notice";
import { type Followed, follow, hearFrom, keep, type Phone, savedValue } from "../records";
import { playAppSides } from "./app-sides";
import { watchGifts } from "./gifts";
import { EMPTY_LETTER, letterFor, stage } from "./letter";
import { answer } from "./requests";
import { type Place, type Table, withPlace } from "./schema";
import { tidyTable } from "./seats";
import { takeSheet } from "./sheets";

/** How long a removed seat's link stays up, to carry its last letter. */
const FAREWELL_MS = 1000;

type Line = {
  seat: string;
  channel: Channel<OwnerLetter>;
  sheet: Followed;
  /** Her latest letter, until all of it has been acted on. */
  due?: SeatLetter;
};

const isJoined = ({ channel }: Line) => channel.link.state.value === "joined";

/** Runs the owner's side of one table: a link for each seat, her requests in order, and her letter after each change. */
export function hostTable(phone: Phone, record: OpenRecord) {
  const { store } = phone;
  const table = () => savedValue<Table>(record);
  const placeIn = (room: string) => table().seats.find((place) => place.room === room);
  const home = follow(store, () => table().of);
  const scene = follow(store, () => table().scene ?? table().of);
  /** By room. */
  const lines = signal<ReadonlyMap<string, Line>>(new Map());
  /** What went wrong with a seat's last letter, by the seat's id. */
  const faults = signal<Readonly<Record<string, string | undefined>>>({});
  let work = Promise.resolve();
  let publishing = false;
  let outdated = false;
  /** The room of the last request. */
  let asker: string | undefined;

  const isBinned = () => home.held.peek()?.record.stored.peek().row.binned;
  /** A record that cannot be opened is, for all that this phone may say, behind the lock. */
  const isStalled = () =>
    isBinned() || (!store.vault.records.peek() && (!home.held.peek() || !scene.held.peek()));

  async function publish() {
    while (outdated) {
      outdated = false;
      await Promise.all(
        [home, scene, ...[...lines.peek().values()].map(({ sheet }) => sheet)].map((each) => each.settled()),
      );
      if (!home.held.peek() || !scene.held.peek() || table().freed?.length) await tidyTable(store, record);
      // The answers and the view are read at one moment, so that each view acknowledges what it shows.
      const { seats } = table();
      const staged = await stage(scene.held.peek());
      // Each letter leaves as it is written. Whoever asked has her pending request to look at, and the rest nothing.
      for (const place of [...seats].sort((a, b) => +(a.room === asker) - +(b.room === asker))) {
        const line = lines.peek().get(place.room);
        line?.channel.send(
          letterFor(place, {
            home: home.held.peek(),
            sheet: line.sheet.held.peek(),
            staged,
            stalled: isStalled(),
            declined: !place.holdsSheet && !!faults.peek()[place.id],
          }),
        );
      }
    }
  }

  function republish() {
    outdated = true;
    if (publishing) return;
    publishing = true;
    Promise.resolve()
      .then(publish)
      .catch(() => {})
      .finally(() => {
        publishing = false;
        if (outdated) republish();
      });
  }

  /** Resolves to whether nothing in the letter had to wait for the lock or the bin. */
  async function actOn(room: string, letter: SeatLetter, sheet: Followed) {
    const [held, place] = [await home.settled(), placeIn(room)];
    if (!place || !held || isBinned()) return false;
    for (const request of letter.requests) {
      const [on, now] = [await scene.settled(), placeIn(room)];
      asker = room;
      if (now && request.number > now.answered && !isStalled())
        await answer(phone, record, now, { home: held, scene: on }, request);
      // A later request must not overtake one that waits.
      if (request.number > (placeIn(room)?.answered ?? 0)) break;
    }
    const pair = held.rules?.pair;
    if (!pair) await takeSheet(phone, record, place, letter, { home: held, sheet: await sheet.settled() });
    else {
      if (letter.announced !== undefined && !place.holdsSheet)
        await keep<Table>(record, (latest) => withPlace(latest, place.id, () => ({ holdsSheet: true })));
      await hearFrom(phone, held, pair, letter.announced);
    }
    // What the other side announces during the set-up can be heard only later.
    return !pair && letter.requests.every(({ number }) => number <= (placeIn(room)?.answered ?? 0));
  }

  /** Seats are served one at a time, so each request meets the record as the last one left it. */
  function serve(room: string) {
    work = work.then(async () => {
      const line = lines.peek().get(room);
      const letter = line?.due;
      if (!letter) return;
      const fault = await actOn(room, letter, line.sheet).then((done) => {
        if (done && line.due === letter) line.due = undefined;
        return undefined;
      }, messageOf);
      if (faults.peek()[line.seat] === fault) return;
      faults.value = { ...faults.peek(), [line.seat]: fault };
      republish();
    });
    return work;
  }

  async function onLetter(room: string, letter: SeatLetter, from: NonNullable<Place["last"]>) {
    const [place, line] = [placeIn(room), lines.peek().get(room)];
    if (!place || !line || (place.last && place.last.sender !== from.sender)) return;
    // A phone that has only looked at the invitation does not take the seat.
    if (!letter.role) return;
    const [name, role] = [letter.name || place.name, letter.role];
    if (!place.last || name !== place.name || role !== place.role)
      await keep<Table>(record, (latest) => withPlace(latest, place.id, () => ({ name, role, last: from })));
    line.due = letter;
    await serve(room);
  }

  function openLine({ id, room, key, via, last }: Place): Line {
    const channel = openChannel<SeatLetter, OwnerLetter>({
      room,
      key,
      last,
      end: "owner",
      sender: "owner",
      schema: seatLetterSchema,
      openLink: (at) => phone.openLink(via, at),
      onLetter: (letter, from) => onLetter(room, letter, from),
    });
    return { seat: id, channel, sheet: follow(store, () => placeIn(room)?.sheet) };
  }

  function matchLines({ seats }: Table) {
    const before = lines.peek();
    if (before.size === seats.length && seats.every(({ room }) => before.has(room))) return;
    lines.value = new Map(seats.map((place) => [place.room, before.get(place.room) ?? openLine(place)]));
    for (const [room, { seat, channel, sheet }] of before) {
      if (lines.peek().has(room)) continue;
      faults.value = { ...faults.peek(), [seat]: undefined };
      sheet.stop();
      channel.send({ ...EMPTY_LETTER, removed: true });
      setTimeout(channel.close, FAREWELL_MS);
    }
  }

  const stops = [
    ...watchGifts(store, record, scene),
    playAppSides(phone, scene, () => !isBinned() && [...lines.value.values()].some(isJoined)),
    effect(() => {
      const now = table();
      untracked(() => matchLines(now));
    }),
    effect(() => {
      const followed = [home, scene, ...[...lines.value.values()].map(({ sheet }) => sheet)];
      // Reading each saved record is what subscribes to it.
      for (const each of [record, ...followed.map(({ held }) => held.value?.record)]) each?.stored.value;
      store.vault.records.value;
      republish();
      // What waited for the lock, the bin or room in the fight is tried again.
      for (const [room, { due }] of lines.value) if (due) serve(room);
    }),
  ];

  return {
    record,
    home: home.held,
    scene: scene.held,
    lines,
    faults,
    async stop() {
      for (const stop of [...stops, home.stop, scene.stop]) stop();
      const open = [...lines.peek().values()];
      lines.value = new Map();
      for (const { sheet } of open) sheet.stop();
      await Promise.all([work, ...open.map(({ channel }) => channel.close())]);
    },
  };
}

export type Host = ReturnType<typeof hostTable>;
