import type { Game } from "./schema";

const track = (start: number, left: number | null = null) => ({ start, left });
const beheaded = false;

/** A few rounds in: one Tartar converted and one killed, and one Martyr beheaded. */
export const exampleGame = (): Game => ({
  name: "The old bridge",
  tartars: {
    T1: { vitality: track(9), resistance: track(7, 4), beheaded },
    T2: { vitality: track(8, 6), resistance: track(5, 0), beheaded },
    T3: { vitality: track(11, 5), resistance: track(8, 3), beheaded },
    T4: { vitality: track(7), resistance: track(10), beheaded },
    T5: { vitality: track(4, 0), resistance: track(9), beheaded },
  },
  martyrs: {
    M1: { vitality: track(10, 7), beheaded },
    M2: { vitality: track(6), beheaded },
    M3: { vitality: track(8, 0), beheaded: true },
    M4: { vitality: track(12, 9), beheaded },
    M5: { vitality: track(7, 2), beheaded },
  },
});
