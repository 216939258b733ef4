import { lazy } from "../../ui/lazy";

export const Referee = lazy(async () => (await import("./Referee")).Referee);
export const RefereeNotes = lazy(async () => (await import("./notebook/RefereeNotes")).RefereeNotes, "part");
export { listedKinds, refereeKinds, successorOfNote } from "./entries";
