import "./results.css";
import { sourcesOf } from "../../../rules/sides";
import { capitalise } from "../../../rules/text";
import { isDead, isHurt } from "../../../rules/traveller/character/condition";
import { formatWounds } from "../../../rules/traveller/character/wounds";
import { membersOf, nameOf, sideName, stateOf } from "../../../rules/traveller/firefight/fighters";
import { type Claim, claimsOn, handBack, leaving } from "../../../rules/traveller/firefight/handback";
import { outcomeOf } from "../../../rules/traveller/firefight/outcome";
import type { Fighter, Firefight } from "../../../rules/traveller/firefight/schema";
import type { Psion } from "../../../rules/traveller/schema";
import { EndActions, Fate, Outcome, useHandBack } from "../../../sheet/results";
import { newSerial } from "../../../sheet/serial";
import { Card } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import { faceOf } from "../faces";
import type { FirefightProps } from "./props";

function fateOf(fighter: Fighter) {
  const sheet = leaving(fighter);
  const state = stateOf({ ...fighter, sheet });
  if (isHurt(sheet) && !isDead(sheet)) return `${capitalise(state)} · ${formatWounds(sheet)}`;
  return state === "well" ? "Unhurt" : capitalise(state);
}

function Due({ claim: { due, paid, obstacle } }: { claim: Claim }) {
  if (obstacle) return <Problem>{obstacle}</Problem>;
  if (!due) return <small>{paid ? "Handed back" : "Nothing to hand back"}</small>;
  return <small>To the sheet: {due.log.join(" · ") || "no change"}</small>;
}

/** The ended fight: who won, each fighter's fate, and what goes back to the stored sheets. */
export function Results({ value: fight, act }: FirefightProps) {
  const { ready, sheets, opener, pay } = useHandBack<Firefight, Psion>("psion", sourcesOf(fight));
  if (!ready) return null;
  const claims = claimsOn(fight, sheets);
  const give = (chosen: Claim[]) => {
    const serial = newSerial();
    const ids = chosen.map(({ fighter }) => fighter.id);
    pay((latest, stored, mayName) =>
      handBack({ ...latest, serial: latest.serial ?? serial }, stored, ids, mayName),
    );
  };

  function row(fighter: Fighter, side: number) {
    const name = nameOf(fighter);
    const claim = claims.find((each) => each.fighter.id === fighter.id);
    const open = fighter.source && opener(fighter.source.id);
    return (
      <li key={fighter.id}>
        <Fate side={side} art={faceOf(fighter.sheet)} name={name}>
          {fateOf(fighter)}
        </Fate>
        {claim?.due ? (
          <button type="button" aria-label={`Hand back to ${name}`} onClick={() => give([claim])}>
            Hand back
          </button>
        ) : (
          open && (
            <button type="button" class="quiet" aria-label={`Open ${name}’s sheet`} onClick={open}>
              Open
            </button>
          )
        )}
        {claim && <Due claim={claim} />}
      </li>
    );
  }

  return (
    <div class="stack">
      <Outcome verdict={outcomeOf(fight)} anyStored={claims.length > 0} />
      <div class="columns">
        {fight.sides.map(({ id }, at) => {
          const members = membersOf(fight, id);
          return (
            members.length > 0 && (
              <Card key={id} title={sideName(fight, id)}>
                <ul class="list ff-fates">{members.map((each) => row(each, at))}</ul>
              </Card>
            )
          );
        })}
      </div>
      <EndActions
        onFightOn={() => act("fightOn", {})}
        onPay={claims.some(({ due }) => due) ? () => give(claims) : undefined}
      />
    </div>
  );
}
