import { useState } from "preact/hooks";
import { amendSide, numberIn } from "../../../../rules/sides";
import {
  findFighter,
  isAble,
  membersOf,
  nameOf,
  stateOf,
} from "../../../../rules/traveller/firefight/fighters";
import { disband } from "../../../../rules/traveller/firefight/joining";
import { MAX_SIDES } from "../../../../rules/traveller/firefight/schema";
import { statLine } from "../../../../rules/traveller/squads/kit";
import { Notes } from "../../../../sheet/Notes";
import { AddSide, SideCard } from "../../../../sheet/SideCard";
import { MainAction } from "../../../../ui/bar";
import { Counter } from "../../../../ui/Counter";
import { Choice, Switch } from "../../../../ui/choices";
import { lazy } from "../../../../ui/lazy";
import { CombatHouseRules } from "../../arms/CombatHouseRules";
import { faceOf } from "../../faces";
import type { FirefightProps } from "../props";
import { FighterForm } from "./FighterForm";
import { Opening } from "./Opening";
import "./setup.css";

const Recruit = lazy(async () => (await import("./Recruit")).Recruit, "part");

const LIGHTS = [
  { value: "", label: "Bright" },
  { value: "dim", label: "Dim" },
  { value: "dark", label: "Dark" },
] as const;

/** All that shows before a firefight begins, and under Edit. */
export function Setup(props: FirefightProps) {
  const { value: fight, edit, setEditing } = props;
  const [opened, setOpened] = useState<number>();
  const shown = findFighter(fight, opened);
  const light = (
    <Choice
      label="Light"
      value={fight.light ?? ""}
      options={LIGHTS}
      onChange={(light) =>
        edit("Changed the light", ({ light: _, ...latest }) => ({ ...latest, ...(light && { light }) }))
      }
    />
  );
  return (
    <div class="columns">
      {fight.sides.map((side, place) => {
        const members = membersOf(fight, side.id);
        const mark = (key: "military" | "vehicle", label: string) => (
          <Switch
            label={label}
            checked={Boolean(side[key])}
            onChange={(on) =>
              edit(`Changed side ${place + 1}`, (latest) => amendSide(latest, side.id, { [key]: on }))
            }
          />
        );
        return (
          <SideCard key={side.id} fight={fight} edit={edit} side={side.id} noun="fighter" remove={disband}>
            {!fight.ended && <Recruit fight={fight} edit={edit} side={side.id} />}
            {members[0] && (
              <>
                <ul class="muster-roll">
                  {members.map((each) => (
                    <li key={each.id}>
                      <button type="button" aria-haspopup="dialog" onClick={() => setOpened(each.id)}>
                        <Counter side={place} art={faceOf(each.sheet)} number={numberIn(nameOf(each))} />
                        <span>
                          <b>{nameOf(each)}</b>{" "}
                          <em>
                            {[
                              each.player && "player",
                              !each.revealed && "unrevealed",
                              !isAble(each) && stateOf(each),
                            ]
                              .filter(Boolean)
                              .join(", ")}
                          </em>
                        </span>{" "}
                        <small>{statLine(each.sheet, each.player)}</small>
                      </button>
                    </li>
                  ))}
                </ul>
                <div class="fields">
                  {mark("military", "Military unit")}
                  {!fight.round && mark("vehicle", "In a vehicle")}
                </div>
              </>
            )}
          </SideCard>
        );
      })}
      {fight.round ? (
        <div class="card">
          {light}
          <MainAction onClick={() => setEditing(false)}>{fight.ended ? "Done" : "Play on"}</MainAction>
        </div>
      ) : (
        <Opening {...props}>{light}</Opening>
      )}
      <div class="stack">
        <AddSide fight={fight} edit={edit} most={MAX_SIDES} />
        <Notes value={fight} edit={edit} about="fight" />
        <CombatHouseRules
          topics={["Combat", "Weapons"]}
          house={fight.house}
          onChange={(house, label) => edit(label, (latest) => ({ ...latest, house }))}
        />
      </div>
      {shown && (
        <FighterForm fight={fight} edit={edit} fighter={shown} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}
