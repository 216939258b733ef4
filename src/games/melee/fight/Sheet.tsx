import type { Fight } from "../../../rules/melee/fight/schema";
import type { SheetProps } from "../../../sheet/kind";
import { lazy } from "../../../ui/lazy";
import type { MapActions } from "../arena/props";

const FightSheet = lazy(async () => (await import("./FightSheet")).FightSheet);
const ArenaSheet = lazy(async () => (await import("../arena/ArenaSheet")).ArenaSheet);

/** A fight loads the screen for its map or the one for miniatures, and never both. */
export const Sheet = (props: SheetProps<Fight, MapActions>) =>
  props.value.arena ? <ArenaSheet {...props} /> : <FightSheet {...props} />;
