import { falling, pushable, targetFor } from "../../../rules/melee/fight/acts";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { isFighting, sideName, verdict } from "../../../rules/melee/fight/sides";
import { canPlan } from "../../../rules/melee/plan";
import { targetOf } from "../../../rules/melee/situation";
import { stLeft } from "../../../rules/melee/wounds";
import { MainAction } from "../../../ui/bar";
import { Card } from "../../../ui/Card";
import { Select } from "../../../ui/choices";
import { AttackPanel } from "../AttackPanel";
import { Reach } from "../Reach";
import { Stance } from "../Stance";
import { Weapons } from "../setup/Weapons";
import { conditions } from "./conditions";
import { type FightProps, figureProps } from "./props";

const NEXT_SHOWN = 3;

function Go({ fight, edit, act, actor, target }: FightProps & { actor: Fighter; target: Fighter }) {
  const own = figureProps({ fight, edit, act }, actor);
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
        act={own.act}
        who={`${fight.turn} ${actor.id}`}
        onWait={() => act("pass", { id: actor.id })}
        target={targetOf(target.figure, fight.rules)}
        onAttack={(_, situation, overruled) =>
          act("strike", { id: actor.id, target: target.id, situation, overruled })
        }
      >
        <Select
          label="Target"
          value={target.id}
          options={options}
          onChange={(id) => act("chooseTarget", { id: actor.id, target: id })}
        />
      </AttackPanel>
      {!canPlan(own.figure, own.rules) && <Weapons {...own} editing={false} />}
      <Reach {...own} />
      <Stance {...own} />
    </>
  );
}

type Props = FightProps & { actor?: Fighter; queue: Fighter[]; onOpen: (id: number) => void };

export function Turn({ fight, edit, act, actor: due, queue, onOpen }: Props) {
  const outcome = verdict(fight);
  const actor = outcome ? undefined : due;
  const target = actor && targetFor(fight, actor);
  const later = queue.filter((each) => each !== actor).map(nameOf);
  const nextTurn = () => act("nextTurn", { ending: fight.turn });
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
            <button type="button" onClick={() => act("rollFalls", {})}>
              Roll for falling riders
            </button>
          )}
          {actor?.figure.posture === "fallen" && (
            <button type="button" onClick={() => act("standUp", { id: actor.id })}>
              Stand up
            </button>
          )}
          {actor && (
            <>
              <button type="button" onClick={() => act("pass", { id: actor.id })}>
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
              <button type="button" key={each.id} onClick={() => act("forceBack", { target: each.id })}>
                Force {nameOf(each)} back
              </button>
            ))}
        </div>
      </Card>
      {actor && target ? (
        <Go
          key={`${fight.turn} ${actor.id}`}
          fight={fight}
          edit={edit}
          act={act}
          actor={actor}
          target={target}
        />
      ) : (
        <MainAction onClick={outcome ? () => act("endFight", {}) : nextTurn}>
          {outcome ? "End fight" : "Next turn"}
        </MainAction>
      )}
    </>
  );
}
