import { lazy } from "../../ui/lazy";

export const RecordScreen = lazy(async () => (await import("./RecordScreen")).RecordScreen);
export const PageScreen = lazy(async () => (await import("./PageScreen")).PageScreen);
export const RecordMenu = lazy(async () => (await import("./RecordMenu")).RecordMenu);
export const DeleteGatherings = lazy(async () => (await import("./Shelving")).DeleteGatherings);
export const ExampleScreen = lazy(async () => (await import("./ExampleScreen")).ExampleScreen);

export { EraseDialog } from "./EraseDialog";
export { storeExample } from "./example";
export { faultsOf } from "./faults";
export { HideRecords } from "./HideRecords";
export { SaveState } from "./parts";
export { restoreOffer } from "./restoring";
