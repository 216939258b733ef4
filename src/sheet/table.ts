import type { ComponentType } from "preact";
import type { ZodMiniType } from "zod/mini";
import type { Actions } from "../rules/action";
import type { Report } from "../rules/report";
import type { Seat } from "../rules/seat";
import type { Named } from "./kind";

/** Something that a seat can play. `sheet` is the id of the stored character that it was copied from. */
export type Part = { id: string; name: string; sheet?: string };

/** What a seat's screen of a scene is given. */
export type SeatProps<View> = {
  view: View;
  /** Asks the owner's phone for one of the kind's actions. The dice switch, the prompt and the answer are the frame's. */
  ask: (name: string, args: unknown) => void;
  /** Her requests that have yet to be answered. What they ask for is never shown as done. */
  pending: readonly { name: string; args: unknown }[];
  /** A watcher's seat, which may be on a television. */
  watching: boolean;
  /** Offers to leave the table, for a screen that has no room for the frame's own button. */
  onLeave: () => void;
};

/** A record that seats see and act in. */
export type SceneRules<T, View> = {
  view: (value: T, seat: Seat) => View;
  viewSchema: ZodMiniType<View>;
  /** Only those that the players may know of. */
  parts: (value: T) => Part[];
  /** Whether a part's id is free for a newcomer. A seat that was given it loses it. */
  isUnissued?: (value: T, part: string) => boolean;
  /** Changes whenever a waiting request would no longer mean what it did, as at a new turn. */
  moment: (value: T) => string;
  /** The actions that seats can ask for, where they are not the kind's own. */
  actionsOf?: (value: T) => Actions<T> | undefined;
  /** A request's arguments as its action takes them, where a view gives them otherwise. It may refuse. */
  argsOf?: (value: T, seat: Seat, request: { name: string; args: unknown }) => unknown;
  /** The acts whose dice are not hers to throw, so the owner's phone rolls them. */
  ownerRolls?: readonly string[];
  /** For a scene in which the app can play a side: whether it does, and its next step if play waits for one. */
  app?: { plays: (value: T) => boolean; step: (value: T) => Promise<Report<T> | undefined> };
  /** A verdict, a refusal or the reason for a throw, as a seat may hear it. Undefined if it may not. */
  tell: (value: T, text: string, seat: Seat) => string | undefined;
  /** The name of her figure whose go it is. */
  whoseGo: (view: View) => string | undefined;
  /** Whether play has passed a request that needs dice, as when the referee has acted for her. */
  isPassed?: (view: View, request: { name: string; args: unknown }) => boolean;
  /** Whether her own sheet has yet to hear of what happens in it. */
  holdsWounds?: (view: View) => boolean;
  Seat: ComponentType<SeatProps<View>>;
};

/** A game with a record on each of two phones. Each keeps count of what it has said and heard in its own value. */
export type PairRules<T> = {
  /** Makes the record one side of a pair, or refuses. Undefined if it is one already. */
  begin?: (value: T) => Report<T> | undefined;
  /** The other side's record to begin with. It holds none of this side's secrets. */
  other: (value: T) => T;
  /** All that the other side may not have heard yet. */
  announced: (value: T) => unknown;
  /** Validates what was announced, and takes in what is new. Undefined if nothing is. */
  hear: (value: T, announced: unknown) => Report<T> | undefined;
  /** Whether it was announced after hearing all that this side has said. */
  heardAll?: (value: T, announced: unknown) => boolean;
  /** Whether it was announced without having heard this side's last turn. */
  missesMyTurn?: (value: T, announced: unknown) => boolean;
  /** Whether the other side has moved. Its numbers are on its phone alone, so no other could take over. */
  hasHeard?: (value: T) => boolean;
  /** Whether the game has ended, so that other screens need not say how its link stands. */
  over?: (value: T) => boolean;
};

/** What a kind of record loads when it has a table. */
export type TableRules<T extends Named = Named, View = unknown, Sheet extends Named = Named> = {
  /** The kind of character that a player can bring. */
  takes?: (value: T) => string | undefined;
  /** Brings a stored character in. Undefined if he is in already. */
  admit?: (value: T, sheet: { id: string; kind: string; value: Sheet }, now: number) => Report<T> | undefined;
  /** The ids of the characters that a player may bring again, without making a second. */
  party?: (value: T) => string[];
  scene?: SceneRules<T, View>;
  /** For a record that is not itself a scene, what every seat sees of it. */
  home?: {
    view: (value: T, hidden: boolean) => View;
    viewSchema: ZodMiniType<View>;
    Home: ComponentType<{ view: View }>;
  };
  pair?: PairRules<T>;
};

/** Forgets a kind's own types. Its schemas guard every value that its rules are handed. */
export const defineTable = <T extends Named, View = unknown, Sheet extends Named = Named>(
  rules: TableRules<T, View, Sheet>,
) => rules as unknown as TableRules;
