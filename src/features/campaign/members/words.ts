import type { Role } from "../../../rules/campaign/schema";

/** What the screens call each role's records. */
export const WORDS: Record<Role, { title: string; add: string; one: string; none: string }> = {
  party: { title: "Party", add: "Add to the party", one: "character", none: "Nobody is in the party yet." },
  other: {
    title: "Characters",
    add: "Add a character",
    one: "character",
    none: "Patrons, rivals and hirelings go here.",
  },
  fight: { title: "Fights", add: "Add a fight", one: "fight", none: "No fights yet." },
  note: { title: "Notes", add: "Add a note", one: "note", none: "Rumours, places and handouts go here." },
};
