import type { Role } from "../../../rules/campaign/schema";

/** What the screens call each role's records. */
export const WORDS: Record<Role, { add: string; one: string; none: string }> = {
  party: { add: "Add to the party", one: "character", none: "Nobody is in the party yet." },
  other: { add: "Add a character", one: "character", none: "Patrons, rivals and hirelings go here." },
  fight: { add: "Add a fight", one: "fight", none: "No fights yet." },
  note: { add: "Add a note", one: "note", none: "Rumours, places and handouts go here." },
};
