import type { ComponentChildren } from "preact";
import { withMiniatures } from "../../../rules/melee/fight/ground";
import { MAX_SIDES } from "../../../rules/melee/fight/schema";
import { addSide } from "../../../rules/melee/fight/sides";
import { editPart } from "../../../sheet/edit";
import { Notes } from "../../../sheet/Notes";
import { Choice } from "../../../ui/choices";
import { showProblem } from "../../../ui/notice";
import { HouseRulesCard } from "../setup/HouseRulesCard";
import type { FightProps } from "./props";
import { Side } from "./Side";
import "../melee.css";
import "./fight.css";

type Props = Omit<FightProps, "act">;

const GROUNDS = [
  { value: "miniatures", label: "With miniatures" },
  { value: "map", label: "On a map" },
];

async function chooseMap(edit: Props["edit"]) {
  edit("Chose the map", (await import("../../../rules/melee/arena/arrivals")).ontoMap);
}

/** Miniatures or the map, until the fight begins. */
export const GroundChoice = ({ fight, edit }: Props) =>
  fight.turn ? null : (
    <Choice
      label="Played"
      hideLabel
      value={fight.arena ? "map" : "miniatures"}
      options={GROUNDS}
      onChange={(ground) =>
        ground === "map" ? chooseMap(edit).catch(showProblem) : edit("Chose miniatures", withMiniatures)
      }
    />
  );

type SetUpProps = Props & {
  onOpen: (id: number) => void;
  /** What ends a side's card. */
  forSide: (side: FightProps["fight"]["sides"][number]) => ComponentChildren;
  /** What follows the sides. */
  children?: ComponentChildren;
};

/** The sides, notes and house rules of a fight of either kind. */
export const SetUp = ({ fight, edit, onOpen, forSide, children }: SetUpProps) => (
  <div class="columns">
    {fight.sides.map((side) => (
      <Side key={side.id} fight={fight} edit={edit} side={side.id} onOpen={onOpen}>
        {forSide(side)}
      </Side>
    ))}
    <div class="stack">
      {fight.sides.length < MAX_SIDES && (
        <button type="button" onClick={() => edit("Added a side", addSide)}>
          Add a side
        </button>
      )}
      {children}
    </div>
    <div class="stack">
      <Notes value={fight} edit={edit} about="fight" />
      <HouseRulesCard
        rules={fight.rules}
        edit={editPart(
          edit,
          ({ rules }) => rules,
          (latest, rules) => ({ ...latest, rules }),
        )}
      />
    </div>
  </div>
);
