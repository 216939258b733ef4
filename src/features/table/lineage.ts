import { newId } from "../../store";

// A copy that a table makes of a character has the original's id and a tail. That tells it from a namesake, in backups too.

const TAIL = /_t[0-9a-f]{12}$/;
/** With a tail, a longer id would not be valid. */
const LONGEST = 50;

const originOf = (id: string) => id.replace(TAIL, "");

export const idForCopyOf = (id = "") =>
  id && originOf(id).length <= LONGEST ? `${originOf(id)}_t${newId(6)}` : newId();

export const sameOrigin = (id: string, other = "") => originOf(id) === originOf(other);
