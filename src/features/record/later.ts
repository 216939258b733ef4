import { lazy } from "../../ui/lazy";

export const RecordMenu = lazy(async () => (await import("./RecordMenu")).RecordMenu);
export const Log = lazy(async () => (await import("./Log")).Log);
