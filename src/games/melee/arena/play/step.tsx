import type { ComponentChildren } from "preact";
import type { ArgsOf } from "../../../../rules/action";
import type { Hex } from "../../../../rules/melee/arena/hexes";
import type { MapView } from "../../../../rules/melee/arena/view";
import type { AttackKind, Situation } from "../../../../rules/melee/situation";
import type { ArenaMapProps } from "../ArenaMap";
import type { MapActions } from "../props";

/** What has been tapped since play last moved on. */
export type Picked = {
  id?: number;
  target?: number;
  /** The figure that a waiting seat asks about. */
  looked?: number;
  kind?: AttackKind;
  alone?: boolean;
  turning?: boolean;
  /** Which of the strikers forces the target back. */
  pusher?: number;
  follow?: boolean;
  /** The label of a deed that waits for its hex. */
  deed?: string;
  /** The elephant's step, and the hexes chosen so far for those it pushes aside. */
  to?: Hex;
  aside?: Hex[];
  open?: "terms" | "deeds";
};

export type Button = { label: string; onClick: () => unknown };

/** What only the phone that keeps the fight can do. */
export type Referee = {
  onRoster: () => void;
  onDetails: (id: number) => void;
  /** Opens an attack's terms, to be overruled. */
  onTerms: (id: number, target: number, kind?: Situation["kind"]) => void;
  /** The main button while no figure waits for a tap. */
  main?: Button;
};

export type Play = {
  view: MapView;
  picked: Picked;
  pick: (picked: Picked) => void;
  act: <Name extends keyof MapActions>(name: Name, args: ArgsOf<MapActions[Name]>) => unknown;
  nameOf: (id?: number) => string;
  referee?: Referee;
};

/** What one stage of a turn puts on the map, above the strip and in the bar. */
export type Step = Pick<
  ArenaMapProps,
  "selected" | "target" | "shades" | "onPick" | "onFace" | "facings" | "noHandles"
> & {
  labels?: Map<number, string>;
  row: ComponentChildren;
  main?: Button;
  side?: Button;
  dialog?: ComponentChildren;
};

export const Words = ({ small, children }: { small: string; children: ComponentChildren }) => (
  <p class="map-words">
    <small>{small}</small> <b>{children}</b>
  </p>
);
