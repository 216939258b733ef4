import { useMemo } from "preact/hooks";
import { STANDARD_RULES } from "../../../rules/melee/editions";
import { DUELS, type MatchUp, marginOf, matchUp } from "../../../rules/melee/matchup/sample";
import { enter } from "../../../rules/melee/matchup/tactics";
import { houseRulesSchema } from "../../../rules/melee/schema";
import { plural, unsigned } from "../../../rules/text";
import { useKept } from "../../../sheet/useKept";
import { Card } from "../../../ui/Card";
import { OddsBars } from "../../../ui/pictures";
import { Corner, figureOf } from "./Corner";
import { EditionChoice, Points } from "./parts";
import { MATCH_UP_TERMS } from "./terms";
import { useEntrant } from "./useEntrant";
import { useSliced } from "./useSliced";
import "./pages.css";

function Verdict({
  result: { duels, wins, noWinner, turns },
  names,
}: {
  result: MatchUp;
  names: [string, string];
}) {
  const alike = names[0] === names[1];
  return (
    <>
      <OddsBars
        odds={[
          { label: alike ? `${names[0]} (first)` : names[0], chance: wins[0] },
          { label: alike ? `${names[1]} (second)` : names[1], chance: wins[1] },
          ...(noWinner ? [{ label: "No winner", chance: noWinner }] : []),
        ]}
      />
      <p>
        {!turns && "Neither can finish the other."}
        {turns?.mean === 0 && "It is over before it starts: one has nothing to strike with."}
        {turns?.mean
          ? `A win takes ${turns.mean.toFixed(1)} turns on average. Half come within ${plural(turns.half, "turn")}, and nine in ten within ${turns.nineInTen}.`
          : null}
      </p>
      <small>
        From {unsigned(duels)} duels: each chance is good to ±
        {plural(Math.ceil(marginOf(duels) * 100), "point")}, at 95% confidence.
        {duels < DUELS && " Fighting on to narrow it…"}
      </small>
    </>
  );
}

export function Page() {
  const [rules, setRules] = useKept("rules", houseRulesSchema, STANDARD_RULES);
  const [first, setFirst] = useEntrant("first", "hoplite");
  const [second, setSecond] = useEntrant("second", "neolithic");
  const one = figureOf(first, rules);
  const other = figureOf(second, rules);
  const result = useSliced(useMemo(() => matchUp(one, other, rules), [first, second, rules]));
  return (
    <div class="columns">
      <div class="stack">
        <Card title="Warriors">
          <Corner
            label="First warrior"
            entrant={first}
            figure={enter(one, other, rules)}
            rules={rules}
            onChange={setFirst}
          />
          <Corner
            label="Second warrior"
            entrant={second}
            figure={enter(other, one, rules)}
            rules={rules}
            onChange={setSecond}
          />
          <EditionChoice rules={rules} onChange={setRules} />
        </Card>
        <Card title="Chance to win">
          <div class="stack melee-verdict" aria-live="polite" aria-busy={!result}>
            {result ? (
              <Verdict result={result} names={[one.name, other.name]} />
            ) : (
              <p class="soft">Fighting…</p>
            )}
          </div>
        </Card>
      </div>
      <Card title="Terms">
        <Points points={MATCH_UP_TERMS} />
      </Card>
    </div>
  );
}
