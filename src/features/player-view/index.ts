import { lazy } from "../../ui/lazy";

export const PlayerCard = lazy(async () => (await import("./PlayerCard")).PlayerCard);
export const ShowDialog = lazy(async () => (await import("./ShowDialog")).ShowDialog);
export { cardOf, cardValue, openTicks } from "./card";
export { cardEntry } from "./entry";
export { Rows } from "./Rows";
export { type ShownCard, shownCard } from "./shown";
export { Ticks } from "./Ticks";
