import type { ComponentChildren } from "preact";
import { withMiniatures } from "../../../rules/melee/fight/ground";
import { MAX_SIDES } from "../../../rules/melee/fight/schema";
import { findFighter } from "../../../rules/sides";
import { editPart } from "../../../sheet/edit";
import { Notes } from "../../../sheet/Notes";
import { AddSide } from "../../../sheet/SideCard";
import { MainAction } from "../../../ui/bar";
import { Choice } from "../../../ui/choices";
import { lazy } from "../../../ui/lazy";
import { showProblem } from "../../../ui/notice";
import { HouseRulesCard } from "../setup/HouseRulesCard";
import type { FightProps } from "./props";
import { Side } from "./Side";
import "../melee.css";
import "./fight.css";

const Details = lazy(async () => (await import("./Details")).Details);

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
      <AddSide fight={fight} edit={edit} most={MAX_SIDES} />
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

type EndProps = FightProps & {
  begin: () => Promise<{ ok: boolean }>;
  setEditing: (editing: boolean) => void;
  /** The figure whose details are open. */
  opened?: number;
  onClose: () => void;
};

/** The main button of a set-up, and the details of a figure. */
export function SetUpEnd({ begin, setEditing, opened, ...props }: EndProps) {
  const { turn } = props.fight;
  const shown = findFighter(props.fight, opened);
  async function play() {
    if (turn || (await begin()).ok) setEditing(false);
  }
  return (
    <>
      <MainAction onClick={play}>{turn ? "Play on" : "Begin"}</MainAction>
      {shown && <Details {...props} fighter={shown} settingUp />}
    </>
  );
}
