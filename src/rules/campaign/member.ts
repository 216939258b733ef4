import type { Procedure } from "../procedure";
import type { Report } from "../report";
import { unsigned } from "../text";

/** A line of gear that can change hands. */
export type Belonging = { name: string; count: number; data: unknown };

/** What a campaign does to one member, as plain JSON. */
export type Deed =
  | { type: "time"; hours: number }
  /** A negative amount is charged. A `gift` has come from, or gone to, another member. */
  | { type: "pay"; amount: number; reason?: string; gift?: boolean }
  | { type: "gain"; item: Belonging; gift?: boolean }
  | { type: "lose"; item: Belonging; gift?: boolean }
  | { type: "award"; points: number; reason?: string }
  | { type: "rest" };

/** What a deed made of a record. `label` names its step for Undo, as the same act by hand would. */
export type Told<T> = Report<T> & { news?: string; label?: string };

/** A person at a glance. */
export type PartyRow = {
  name: string;
  /** Condition and key numbers, short enough for a phone. */
  line: string;
  state: "well" | "hurt" | "down" | "dead";
  /** For the printed roster, under the game's `roster` headings. */
  cells: string[];
};

/** What a campaign needs of a game's characters. */
export type MemberRules<T> = {
  row: (value: T) => PartyRow;
  /** The deeds that `receive` takes. */
  deeds: readonly Deed["type"][];
  /**
   * Its report names nobody. `news` is what the party's report tells of him, to follow his name: "heals".
   * A deed that is nothing to him, such as rest to the dead, gives undefined.
   */
  receive: (value: T, deed: Deed) => Procedure<Told<T> | undefined>;
  purse?: (value: T) => number;
  belongings?: (value: T) => Belonging[];
};

/** For a kind of hidden record that adds to a member, as a secret psion's does to her plain sheet. */
export type ShadowRules<Shadow, T> = {
  row: (shadow: Shadow, member: T) => PartyRow;
  /** Whether the shadow has had time that the member, after an Undo, has not. */
  isAhead?: (shadow: Shadow, member: T) => boolean;
  /** Brings the shadow up to the member's clock. Undefined if it is there already. */
  follow: (shadow: Shadow, member: T) => Procedure<Told<Shadow> | undefined>;
};

/** How a member's log tells of a gift. It never says who the other was. */
export const GIVEN = "Given to another of the party.";
export const RECEIVED = "From another of the party.";

export const itemText = ({ name, count }: Belonging) => (count > 1 ? `${name} ×${unsigned(count)}` : name);
