import { lazy } from "../../ui/lazy";

export const Receive = lazy(async () => (await import("./Receive")).Receive);
export const SendDialog = lazy(async () => (await import("./SendDialog")).SendDialog);
export const ShownCode = lazy(async () => (await import("./carried")).ShownCode);
export const CodeReader = lazy(async () => (await import("./carried")).CodeReader);
