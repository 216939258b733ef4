import { lazy } from "../../ui/lazy";

export const BlankScreen = lazy(async () => (await import("./BlankScreen")).BlankScreen);
export const PrintCover = lazy(async () => (await import("./PrintCover")).PrintCover);
export const PrintIndex = lazy(async () => (await import("./PrintIndex")).PrintIndex);
export const PrintRecord = lazy(async () => (await import("./PrintRecord")).PrintRecord);
