import { declaredBy, movingOrder } from "../../../rules/melee/fight/declared";
import { canBeCharged, declarationsOpen } from "../../../rules/melee/fight/declaring";
import { movementOf, PLACE_NAMES } from "../../../rules/melee/fight/initiative";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fight, Fighter } from "../../../rules/melee/fight/schema";
import { isFighting, membersOf, sideName, sidesLeft } from "../../../rules/melee/fight/sides";
import { sideClass } from "../../../ui/Counter";
import { Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { Declarations, type Declarer, Done } from "./Declarations";
import type { FightProps } from "./props";

const named = (fighter: Fighter) => ({ id: fighter.id, name: nameOf(fighter) });

const declarerOf = (fight: Fight, fighter: Fighter): Declarer => ({
  ...named(fighter),
  open: declarationsOpen(fight, fighter),
  declared: declaredBy(fighter),
  charges: fighter.charges,
  foes: fight.fighters.filter((foe) => canBeCharged(fight, fighter, foe)).map(named),
});

function Initiative({ fight, act }: Omit<FightProps, "edit">) {
  const now = movementOf(fight);
  if (!fight.initiative)
    return (
      <button type="button" onClick={() => act("rollInitiative", {})}>
        Roll initiative
      </button>
    );
  const called = (side: number) =>
    fight.sides.some(({ id }) => id === side) ? sideName(fight, side) : "A side now gone";
  const { ranking, rolls = [] } = fight.initiative;
  return (
    <div class="initiative">
      <p>
        {ranking.map((id, at) => (
          <span key={id}>
            {called(id)} <b>{rolls[at]?.join(", ")}</b>{" "}
          </span>
        ))}
      </p>
      {now?.is === "choosing" ? (
        <fieldset>
          <legend>{called(now.side)} to pick</legend>
          <div class="actions">
            {now.places.map((place) => (
              <button type="button" key={place} onClick={() => act("pickPlace", { side: now.side, place })}>
                Move {PLACE_NAMES[place]}
              </button>
            ))}
          </div>
        </fieldset>
      ) : (
        <button type="button" class="quiet" onClick={() => act("pickAgain", {})}>
          Pick again
        </button>
      )}
    </div>
  );
}

/** The start of a turn with miniatures: initiative, and what each side declares, in moving order. */
export function Opening({ fight, act, onClose }: Omit<FightProps, "edit"> & { onClose: () => void }) {
  const order = movingOrder(fight) ?? [];
  const left = sidesLeft(fight).map(({ id }) => id);
  // A side that has joined since the roll comes last.
  const sides = [...new Set([...order, ...left])].filter((id) => left.includes(id));
  return (
    <Dialog title={`Turn ${fight.turn}: initiative`} onClose={onClose}>
      <Initiative fight={fight} act={act} />
      {sides.map((side) => (
        <section
          key={side}
          class={`declaring ${sideClass(fight.sides.findIndex(({ id }) => id === side))}`}
          aria-label={`${sideName(fight, side)} declare`}
        >
          <h3>
            {sideName(fight, side)}{" "}
            {order.includes(side) && <small>{PLACE_NAMES[order.indexOf(side)]} to move</small>}
          </h3>
          <Declarations
            figures={membersOf(fight, side)
              .filter((each) => isFighting(fight, each))
              .map((each) => declarerOf(fight, each))}
            onDeclare={(ids, option, target) => act("declare", { ids, option, target })}
          />
        </section>
      ))}
      <Switch
        label="Open this at every turn"
        checked={Boolean(fight.asksInitiative)}
        onChange={(on) => act("askEveryTurn", { on }, { quiet: true })}
      />
      <Done onClick={onClose} />
    </Dialog>
  );
}
