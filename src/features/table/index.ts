import { lazy } from "../../ui/lazy";
import { store } from "../storage";

export { tableKinds } from "./entries";

export const InviteDialog = lazy(async () => (await import("./invite/InviteDialog")).InviteDialog);
export const Join = lazy(async () => (await import("./seat/Join")).Join);
export const SeatScreen = lazy(async () => (await import("./seat/SeatScreen")).SeatScreen);

/** Takes up the tables and seats that this device has. With none, nothing is loaded and no request is made. */
export const resumeTables = () =>
  store
    .count("device")
    .then(async (count) => count && (await import("./start")).startTables())
    .catch(() => {});
