import { computed, signal, untracked } from "@preact/signals";
import { dequal } from "dequal";
import * as z from "zod/mini";
import { LetterError, OTHER_VERSION, seal, unseal } from "./envelope";
import type { End, Link, LinkPlace } from "./link";

const serial = z.int().check(z.gte(0));
const wrapper = z.strictObject({
  sender: z.string().check(z.maxLength(40)),
  serial,
  saw: serial,
  body: z.unknown(),
});

type Parts<In> = Omit<LinkPlace, "onLetter"> & {
  key: string;
  /** Names this phone. Each sender's letters are ordered by themselves. */
  sender: string;
  schema: z.ZodMiniType<In>;
  openLink: (place: LinkPlace) => Link;
  /** The last letter acted on before a restart. */
  last?: { sender: string; serial: number };
  /** The next letter waits until this is done. */
  onLetter: (letter: In, from: { sender: string; serial: number }) => Promise<void> | void;
};

const OTHER: Record<End, End> = { owner: "seat", seat: "owner" };

/** One seat's letters, both ways: encrypted, validated, and never an older after a newer. */
export function openChannel<In, Out>({
  room,
  end,
  key,
  sender,
  schema,
  openLink,
  last,
  onLetter,
}: Parts<In>) {
  const fault = signal<string | undefined>(undefined);
  const seen = new Map(last && [[last.sender, last.serial]]);
  let latest: Out | undefined;
  const posted = signal<object | undefined>(undefined);
  let sent = 0;
  let saw = last?.serial ?? 0;
  let [reading, writing] = [Promise.resolve(), Promise.resolve()];
  let closed = false;

  const report = (error: unknown) => {
    fault.value = error instanceof Error ? error.message : String(error);
  };

  function post(body: Out) {
    latest = body;
    if (closed) return;
    // The clock carries the count over a restart.
    sent = Math.max(Date.now(), sent + 1);
    const serial = sent;
    const hand = (bytes: Uint8Array) => void (serial === sent && untracked(() => link.send(bytes)));
    const letter = { sender, serial, saw, body };
    posted.value = letter;
    try {
      const sealed = seal(key, end, letter);
      if (sealed instanceof Promise) writing = sealed.then(hand).catch(report);
      else hand(sealed);
    } catch (error) {
      report(error);
    }
  }

  async function read(bytes: Uint8Array) {
    const letter = wrapper.safeParse(await unseal(key, OTHER[end], bytes)).data;
    const body = letter && schema.safeParse(letter.body);
    if (!letter || !body?.success) throw new LetterError(OTHER_VERSION);
    fault.value = undefined;
    // If this phone's clock has gone back, the other would take its letters for old ones.
    if (letter.saw > sent) {
      sent = letter.saw;
      if (latest) post(latest);
    }
    if (closed || letter.serial <= (seen.get(letter.sender) ?? 0)) return;
    seen.set(letter.sender, letter.serial);
    saw = letter.serial;
    await onLetter(body.data, { sender: letter.sender, serial: letter.serial });
  }

  function receive(bytes: Uint8Array) {
    reading = reading.then(() => read(bytes)).catch(report);
  }

  const link = openLink({ room, end, onLetter: receive });

  return {
    link,
    /** The latest letter, and the way in for one, so that people can carry them as turn codes whatever the link. */
    posted,
    receive,
    problem: computed(() => fault.value ?? link.problem.value),
    send: (body: Out) => void (dequal(body, latest) || post(body)),
    /** The last letter is handed to the link first. */
    async close() {
      await writing;
      closed = true;
      link.close();
    },
  };
}

export type Channel<Out> = ReturnType<typeof openChannel<unknown, Out>>;
