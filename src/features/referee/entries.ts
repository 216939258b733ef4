import { kinds } from "../../sheet/catalog";
import type { KindEntry } from "../../sheet/game";

// Format 1 of each of these kinds is release 1's `note`, which served for them all.
const shared = { format: 2, hiddenOnly: true, glyph: "M6 3h13v18H6zM3 7h5M3 12h5M3 17h5M11 8h5" };

export const refereeKinds: KindEntry[] = [
  {
    ...shared,
    id: "notebook-entry",
    route: "notebook-entry",
    title: "notebook entry",
    blurb: "Orders, bids or a set-up, which can be sealed and shown later.",
    load: () => import("./notebook/entry-kind"),
  },
  {
    ...shared,
    id: "desk-notes",
    single: true,
    title: "Referee's notes",
    load: () => import("./notebook/desk-kind"),
  },
  {
    ...shared,
    id: "record-notes",
    single: true,
    title: "Notes on a record",
    load: () => import("./notebook/record-kind"),
  },
  { ...shared, id: "secret-rolls", single: true, title: "Secret rolls", load: () => import("./dice/kind") },
];

/** The kinds in the list of hidden records. The notebook lists its own entries, and a campaign shows its own secrets. */
export const listedKinds = () =>
  kinds()
    .filter((entry) => !refereeKinds.includes(entry) && (entry.route || !entry.hiddenOnly))
    .map(({ id }) => id);

const BY_ROLE = new Map([
  ["", "notebook-entry"],
  ["desk", "desk-notes"],
  ["party", "campaign"],
  ["dice", "secret-rolls"],
]);

/** A `note` told its use by `about`: a role, nothing, or the id of the record that it was on. */
export const successorOfNote = (stored: unknown) =>
  BY_ROLE.get(String((stored as { about?: unknown } | null)?.about ?? "")) ?? "record-notes";
