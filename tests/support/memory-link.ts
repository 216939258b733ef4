import { signal } from "@preact/signals";

/**
 * Links in memory. With `random`, letters are dropped, repeated and reordered until `mend` is called, which
 * sends each end's latest again, as a link does when the other end comes back.
 */
export function memoryLinks(random = undefined) {
  const ends = new Set<{ room: string; end: string; onLetter; latest? }>();
  const frames = [];
  let rough = Boolean(random);
  let down = false;
  const peersOf = (from) => [...ends].filter(({ room, end }) => room === from.room && end !== from.end);
  function carry(from) {
    const letter = from.latest;
    if (!letter || down) return;
    frames.push(letter);
    const delays = rough ? Array.from({ length: Math.floor(random() * 3) }, () => random() * 30) : [0];
    for (const delay of delays)
      setTimeout(() => {
        for (const to of peersOf(from)) to.onLetter(letter);
      }, delay);
  }
  return {
    frames,
    openLink(_via, place) {
      const end = { ...place };
      ends.add(end);
      peersOf(end).forEach(carry);
      return {
        state: signal("joined"),
        problem: signal(undefined),
        send(letter) {
          end.latest = letter;
          carry(end);
        },
        close: () => ends.delete(end),
      };
    },
    cut() {
      down = true;
    },
    mend() {
      rough = down = false;
      ends.forEach(carry);
    },
  };
}
