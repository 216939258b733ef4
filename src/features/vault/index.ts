import { lazy } from "../../ui/lazy";

export const Locked = lazy(async () => (await import("./Locked")).Locked);
export { Box, Form } from "./Form";
export { canEncrypt } from "./keys";
export { LockButton } from "./LockButton";
export { guardLock, lock } from "./lock";
export { Settings } from "./Settings";
