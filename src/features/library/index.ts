import { lazy } from "../../ui/lazy";

export const Bin = lazy(async () => (await import("./Bin")).Bin);
export { BinShelf } from "./Bin";
export const Selection = lazy(async () => (await import("./selection/Selection")).Selection);
export const SideList = lazy(async () => (await import("./SideList")).SideList, "part");
export { paintFirstRows } from "./FirstRows";
export { Library } from "./Library";
export { NewDialog } from "./later";
export { Records } from "./Records";
export { ToolLinks } from "./ToolLinks";
