import { lazy } from "../../ui/lazy";

export const Backup = lazy(async () => (await import("./Backup")).Backup);
export const ExportDialog = lazy(async () => (await import("./ExportDialog")).ExportDialog);
export const ExportRecords = lazy(async () => (await import("./ExportDialog")).ExportRecords);
export const ImportPreview = lazy(async () => (await import("./Preview")).ImportPreview);
export { saveFile } from "../../ui/save";
export { fetchRescue, UnsavedBanner } from "./UnsavedBanner";
