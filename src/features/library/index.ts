import { lazy } from "../../ui/lazy";

export const Bin = lazy(async () => (await import("./Bin")).Bin);
export { BinShelf } from "./Bin";
export { KindOffers } from "./KindOffers";
export { Library } from "./Library";
export { Shelf } from "./Shelf";
