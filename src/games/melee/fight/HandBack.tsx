import { type Claim, claimsOn } from "../../../rules/melee/fight/claims";
import { handBack } from "../../../rules/melee/fight/handback";
import { storedWarriors } from "../../../rules/melee/fight/joining";
import { type Fight, STAKES } from "../../../rules/melee/fight/schema";
import { termsOf } from "../../../rules/melee/fight/terms";
import type { Warrior } from "../../../rules/melee/schema";
import { TYPING } from "../../../sheet/edit";
import { EndActions, useHandBack } from "../../../sheet/results";
import { Card } from "../../../ui/Card";
import { Choice, Switch } from "../../../ui/choices";
import { optionsOf } from "../props";
import { ClaimRow } from "./ClaimRow";
import { STAKE_NAMES } from "./fields";
import type { FightProps } from "./props";

const STAKE_OPTIONS = optionsOf(STAKES, STAKE_NAMES);
const HARMS = [
  ["wounds", "Wounds"],
  ["deaths", "Deaths"],
  ["gear", "Broken gear"],
] as const;

function TermsForm({ fight, act }: FightProps) {
  const terms = termsOf(fight);
  return (
    <>
      <Choice
        label="Kind of fight"
        value={terms.stakes}
        options={STAKE_OPTIONS}
        onChange={(stakes) => act("setTerms", { stakes })}
      />
      {HARMS.map(([harm, label]) => (
        <Switch
          key={harm}
          label={label}
          checked={terms[harm]}
          onChange={(on) => act("setTerms", { [harm]: on })}
        />
      ))}
      <small>Each warrior takes his results once. Undo, here or on his sheet, takes them back.</small>
    </>
  );
}

export function HandBack(props: FightProps) {
  const { fight, act } = props;
  const { ready, sheets, opener, pay: give } = useHandBack<Fight, Warrior>("warrior", storedWarriors(fight));
  if (!ready) return null;

  const claims = claimsOn(fight, sheets);
  const payable = claims.filter(({ owed, obstacle }) => owed && !obstacle);
  const undecided = claims.some(({ owed, experience }) => owed || experience !== undefined);
  const pay = (chosen: Claim[]) =>
    give((latest, warriors, mayName) =>
      handBack(
        latest,
        warriors,
        chosen.map(({ fighter }) => fighter.id),
        mayName,
      ),
    );

  return (
    <Card title="For the stored warriors">
      {undecided && <TermsForm {...props} />}
      <ul class="list">
        {claims.map((claim) => (
          <ClaimRow
            key={claim.fighter.id}
            claim={claim}
            side={fight.sides.findIndex(({ id }) => id === claim.fighter.side)}
            onType={(text) => act("typeExperience", { id: claim.fighter.id, text }, TYPING)}
            onPay={() => pay([claim])}
            onOpen={opener(claim.source.id)}
          />
        ))}
      </ul>
      <EndActions onFightOn={() => act("fightOn", {})} onPay={payable[0] && (() => pay(claims))} />
    </Card>
  );
}
