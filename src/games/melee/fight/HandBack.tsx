import { type Claim, claimsOn } from "../../../rules/melee/fight/claims";
import { handBack } from "../../../rules/melee/fight/handback";
import { storedWarriors } from "../../../rules/melee/fight/joining";
import { type Fight, STAKES } from "../../../rules/melee/fight/schema";
import { termsOf } from "../../../rules/melee/fight/terms";
import type { Warrior } from "../../../rules/melee/schema";
import { TYPING } from "../../../sheet/edit";
import { useRecords } from "../../../sheet/records";
import { useLinked } from "../../../sheet/useLinked";
import { MainAction, SideAction } from "../../../ui/bar";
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
  const records = useRecords();
  const ids = storedWarriors(fight);
  const linked = useLinked<Warrior>("warrior", ids);
  if (!linked.ready) return null;

  const reachable = new Map(
    ids.flatMap((id) => {
      const held = linked.get(id);
      return held && !held.binned ? [[id, held] as const] : [];
    }),
  );
  const claims = claimsOn(fight, new Map([...reachable].map(([id, { value }]) => [id, value])));
  const payable = claims.filter(({ owed, obstacle }) => owed && !obstacle);
  const undecided = claims.some(({ owed, experience }) => owed || experience !== undefined);
  const fightOn = () => act("fightOn", {});
  const pay = (chosen: Claim[]) =>
    linked.edit<Fight>(
      "Handed back results",
      (latest, warriors) =>
        handBack(
          latest,
          new Map([...warriors].filter(([id]) => reachable.has(id))),
          chosen.map(({ fighter }) => fighter.id),
          (id) => !records.hidden || Boolean(reachable.get(id)?.hidden),
        ),
      { covert: records.hidden },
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
            onOpen={reachable.has(claim.source.id) ? () => records.open(claim.source.id) : undefined}
          />
        ))}
      </ul>
      {payable.length > 0 ? (
        <>
          <SideAction onClick={fightOn}>Fight on</SideAction>
          <MainAction onClick={() => pay(claims)}>Hand back all</MainAction>
        </>
      ) : (
        <MainAction onClick={fightOn}>Fight on</MainAction>
      )}
    </Card>
  );
}
