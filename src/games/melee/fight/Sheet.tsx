import type { Actions } from "../../../rules/action";
import type { Fight } from "../../../rules/melee/fight/schema";
import type { Fetched } from "../../../sheet/act";
import type { SheetProps } from "../../../sheet/kind";
import { lazy } from "../../../ui/lazy";
import type { MapActions } from "../arena/props";

const TABLES = {
  plain: async () => (await import("../../../rules/melee/fight/actions")).fightActions,
  opening: async () => (await import("../../../rules/melee/fight/opening-actions")).openingActions,
  map: async () => (await import("../../../rules/melee/arena/actions")).arenaActions,
};

/** Each table is kept once fetched, so that a tap does not wait for an `import()`. */
const fetched: Record<string, Actions<Fight>> = {};

const tableOf = (part: keyof typeof TABLES): Fetched<Fight> =>
  fetched[part] ?? TABLES[part]().then((table) => (fetched[part] = table));

const startingActions = async () => (await import("../../../rules/melee/arena/starting")).startingActions;

/** On a map, the plain actions are needed only for a figure's details and the fight's end. */
export function actionsOfFight(name: string, { arena }: Fight): Fetched<Fight> {
  if (name === "startScenario") return startingActions();
  const usual = tableOf(arena ? "map" : "plain");
  const orRarer = (table: Actions<Fight>) =>
    Object.hasOwn(table, name) ? table : tableOf(arena ? "plain" : "opening");
  return usual instanceof Promise ? usual.then(orRarer) : orRarer(usual);
}

const FightSheet = lazy(
  async () => (await Promise.all([import("./FightSheet"), tableOf("plain")]))[0].FightSheet,
);
const ArenaSheet = lazy(async () => (await import("../arena/ArenaSheet")).ArenaSheet);
const MiniaturesSetUp = lazy(
  async () => (await Promise.all([import("./MiniaturesSetUp"), tableOf("plain")]))[0].MiniaturesSetUp,
);
const Placing = lazy(async () => (await import("../arena/setup/Placing")).Placing);

/** A fight loads one screen of four: to set up or to play, on its map or with miniatures. */
export function Sheet(props: SheetProps<Fight, MapActions>) {
  const { arena, turn } = props.value;
  if (props.editing || !turn) return arena ? <Placing {...props} /> : <MiniaturesSetUp {...props} />;
  return arena ? <ArenaSheet {...props} /> : <FightSheet {...props} />;
}
