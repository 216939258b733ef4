import { lazy } from "../../ui/lazy";

export const RecordScreen = lazy(async () => (await import("./RecordScreen")).RecordScreen);
export const PageScreen = lazy(async () => (await import("./PageScreen")).PageScreen);
export const EraseDialog = lazy(async () => (await import("./EraseDialog")).EraseDialog);
export const HideRecords = lazy(async () => (await import("./HideRecords")).HideRecords);
export const DeleteGatherings = lazy(async () => (await import("./Shelving")).DeleteGatherings);
export const ExampleScreen = lazy(async () => (await import("./ExampleScreen")).ExampleScreen);

export { storeExample } from "./example";
export { faultsOf } from "./faults";
export { RecordMenu } from "./later";
export { SaveState } from "./parts";
export { restoreOffer } from "./restoring";
