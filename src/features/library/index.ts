import { lazy } from "../../ui/lazy";

export const Bin = lazy(async () => (await import("./Bin")).Bin);
export const BinShelf = lazy(async () => (await import("./Bin")).BinShelf, "part");
export const Selection = lazy(async () => (await import("./selection/Selection")).Selection);
export const SideList = lazy(async () => (await import("./SideList")).SideList, "part");
export { paintFirstRows } from "./FirstRows";
export { Library } from "./Library";
export { NewDialog } from "./later";
export { Records } from "./Records";
export { ToolLinks } from "./ToolLinks";
