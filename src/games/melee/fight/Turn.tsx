import {
  attackIn,
  endFight,
  falling,
  forceBack,
  pass,
  pushable,
  rollFalls,
  standUp,
  targetFor,
} from "../../../rules/melee/fight/acts";
import { amend } from "../../../rules/melee/fight/fighters";
import { nameOf } from "../../../rules/melee/fight/joining";
import { startTurn } from "../../../rules/melee/fight/order";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { isFighting, sideName, verdict } from "../../../rules/melee/fight/sides";
import { canPlan } from "../../../rules/melee/plan";
import { targetOf } from "../../../rules/melee/situation";
import { stLeft } from "../../../rules/melee/wounds";
import { report } from "../../../rules/report";
import { roller } from "../../../sheet/dice/roll";
import { Card } from "../../../ui/Card";
import { Select } from "../../../ui/choices";
import { MainAction } from "../../../ui/MainAction";
import { AttackPanel } from "../AttackPanel";
import { Reach } from "../Reach";
import { Stance } from "../Stance";
import { Weapons } from "../setup/Weapons";
import { conditions } from "./conditions";
import { type FightProps, figureProps } from "./props";

const NEXT_SHOWN = 3;

function Go({ fight, edit, actor, target }: FightProps & { actor: Fighter; target: Fighter }) {
  const own = figureProps({ fight, edit }, actor);
  const isFriend = ({ side }: Fighter) => side === actor.side;
  const options = fight.fighters
    .filter((each) => each !== actor && isFighting(fight, each))
    .sort((a, b) => Number(isFriend(a)) - Number(isFriend(b)))
    .map((each) => ({
      value: each.id,
      label: [
        `${nameOf(each)}${isFriend(each) ? " (friend)" : ""}`,
        `ST ${stLeft(each.figure)}`,
        ...conditions(each.figure, fight.rules),
      ].join(" · "),
    }));
  return (
    <>
      <AttackPanel
        figure={own.figure}
        rules={own.rules}
        target={targetOf(target.figure, fight.rules)}
        onAttack={(label, situation, overruled) =>
          roller(fight, edit)(`${nameOf(actor)}: ${label}`, (latest) =>
            attackIn(latest, actor.id, target.id, situation, overruled),
          )
        }
      >
        <Select
          label="Target"
          value={target.id}
          options={options}
          onChange={(id) =>
            edit(`${nameOf(actor)} chose a target`, (latest) => amend(latest, actor.id, { target: id }))
          }
        />
      </AttackPanel>
      {!canPlan(own.figure, own.rules) && <Weapons {...own} editing={false} />}
      <Reach {...own} />
      <Stance {...own} />
    </>
  );
}

type Props = FightProps & { actor?: Fighter; queue: Fighter[]; onOpen: (id: number) => void };

export function Turn({ fight, edit, actor: due, queue, onOpen }: Props) {
  const roll = roller(fight, edit);
  const outcome = verdict(fight);
  const actor = outcome ? undefined : due;
  const target = actor && targetFor(fight, actor);
  const later = queue.filter((each) => each !== actor).map(nameOf);
  const nextTurn = () => roll("Next turn", startTurn);
  return (
    <>
      <Card
        title={`Turn ${fight.turn}`}
        aside={actor && <span class="tag">{sideName(fight, actor.side)}</span>}
      >
        <div aria-live="polite">
          <h3 class="fight-name">{outcome ?? (actor ? `${nameOf(actor)} to act` : "Everyone has acted")}</h3>
          {actor && (
            <small>
              {[
                `ST ${stLeft(actor.figure)} of ${actor.figure.st}`,
                ...conditions(actor.figure, fight.rules),
              ].join(", ")}
              .{later.length > 0 && ` Then ${later.slice(0, NEXT_SHOWN).join(", ")}`}
              {later.length > NEXT_SHOWN && ` and ${later.length - NEXT_SHOWN} more`}
              {later.length > 0 && "."}
            </small>
          )}
        </div>
        <div class="actions">
          {falling(fight).length > 0 && (
            <button type="button" onClick={() => roll("Riders fall", (latest) => rollFalls(report(latest)))}>
              Roll for falling riders
            </button>
          )}
          {actor?.figure.posture === "fallen" && (
            <button type="button" onClick={() => edit("Stood up", (latest) => standUp(latest, actor.id))}>
              Stand up
            </button>
          )}
          {actor && (
            <>
              <button type="button" onClick={() => edit("Passed", (latest) => pass(latest, actor.id))}>
                Pass
              </button>
              <button type="button" aria-haspopup="dialog" onClick={() => onOpen(actor.id)}>
                Details
              </button>
              <button type="button" onClick={nextTurn}>
                End turn
              </button>
            </>
          )}
          {/* Whether he dealt any hits is known only once he has had his go. */}
          {pushable(fight)
            .filter(({ figure }) => figure.turn.acted && !outcome)
            .map((each) => (
              <button
                type="button"
                key={each.id}
                onClick={() => roll("Forced a retreat", (latest) => forceBack(latest, each.id))}
              >
                Force {nameOf(each)} back
              </button>
            ))}
        </div>
      </Card>
      {actor && target ? (
        <Go key={`${fight.turn} ${actor.id}`} fight={fight} edit={edit} actor={actor} target={target} />
      ) : (
        <MainAction onClick={outcome ? () => edit("Ended the fight", endFight) : nextTurn}>
          {outcome ? "End fight" : "Next turn"}
        </MainAction>
      )}
    </>
  );
}
