import { lazy } from "../../ui/lazy";

export const Bin = lazy(async () => (await import("./Bin")).Bin);
export const BinShelf = lazy(async () => (await import("./Bin")).BinShelf);
export const Selection = lazy(async () => (await import("./selection/Selection")).Selection);
export const SideList = lazy(async () => (await import("./SideList")).SideList);
export { KindOffers } from "./KindOffers";
export { Library, ToolLinks } from "./Library";
export { Records } from "./Records";
