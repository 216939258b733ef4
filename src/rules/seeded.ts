import { fairDie } from "./procedure";

/** A repeatable die, for sampling and tests. Each byte is a hash of a counter that starts at the seed. */
export function seededDie(seed: number) {
  let counter = seed | 0;
  return fairDie(() => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return mixed >>> 24;
  });
}
