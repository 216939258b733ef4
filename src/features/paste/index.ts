import { lazy } from "../../ui/lazy";

export const Paste = lazy(async () => (await import("./Paste")).Paste);
