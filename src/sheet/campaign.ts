import type { ComponentType } from "preact";
import type { MemberRules, ShadowRules } from "../rules/campaign/member";
import type { Campaign, Role } from "../rules/campaign/schema";
import type { Roller } from "./act";
import type { Edit } from "./edit";
import type { Named } from "./kind";

/** What the common acts in a person's row are given. Each changes his own record, and the campaign's Undo finds it. */
export type RowProps<T, Shadow = Named> = {
  /** For the buttons' names, and for `actorOf`. */
  who: Roller;
  value: T;
  edit: Edit<T>;
  /** While unlocked, the hidden record that adds to him, and a way to change both. */
  shadow?: {
    value: Shadow;
    edit: (
      label: string,
      change: (
        shadow: Shadow,
        member: T,
      ) => { shadow: Made<Shadow>; member?: { label: string; made: Made<T> } },
    ) => ReturnType<Edit<Shadow>>;
  };
};

type Made<T> = ReturnType<Parameters<Edit<T>>[1]>;

/** What a campaign loads of a game. */
export type CampaignGame<T extends Named = Named, Shadow extends Named = Named> = {
  /** The kind of its characters. Left out, it is any of the game's kinds whose role is "party". */
  kind?: string;
  rules: MemberRules<T>;
  shadow?: { kind: string; rules: ShadowRules<Shadow, T> };
  /** A new campaign's calendar and date. */
  start: Pick<Campaign, "calendar" | "epoch">;
  /** The headings of a row's `cells`. */
  roster: string[];
  /** The usual awards, for a game with experience. */
  awards?: readonly { label: string; points: number }[];
  /** An SVG path for a person's counter. Left out, the counter has his initials. */
  face?: (value: T) => string;
  /** The buttons at the end of a person's row. */
  RowActs: ComponentType<RowProps<T, Shadow>>;
  /** `hidden` people are in the fight only if the fight itself is hidden. */
  fight?: {
    kind: string;
    label: string;
    start: (people: readonly { id: string; value: T; hidden: boolean }[]) => Named | Promise<Named>;
  };
  /** The records of an example campaign. */
  example?: () => Promise<{ kind: string; role: Role; value: Named }[]>;
};

/** Forgets a game's own types. A campaign hands its rules only records of the kinds that it names. */
export const defineCampaignGame = <T extends Named, Shadow extends Named = Named>(
  game: CampaignGame<T, Shadow>,
) => game as unknown as CampaignGame;
