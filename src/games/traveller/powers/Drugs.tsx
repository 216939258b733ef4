import { useState } from "preact/hooks";
import { capitalise, plural } from "../../../rules/text";
import { canAct } from "../../../rules/traveller/character/condition";
import { formatCredits } from "../../../rules/traveller/character/possessions";
import { tablesOf } from "../../../rules/traveller/tables";
import { drugGain, drugPrice } from "../../../rules/traveller/uses/drugs";
import { DRUGS } from "../../../rules/traveller/uses/schema";
import { Fold } from "../../../ui/Card";
import { Switch } from "../../../ui/choices";
import { Note } from "../../../ui/Note";
import type { PsionProps } from "../props";

export function Drugs({ value, act }: PsionProps) {
  const [pay, setPay] = useState(false);
  const { drug, hours } = value;
  const { specialHarmOn, specialLoss } = tablesOf(value);
  return (
    <Fold title="Drugs" hint={drug ? `${capitalise(drug.kind)} +${drug.points}` : undefined}>
      {drug ? (
        <Note>Drugs do not stack. This one wears off in {plural(drug.until - hours, "hour")}.</Note>
      ) : (
        <>
          <ul class="list">
            {DRUGS.map((kind) => (
              <li key={kind} class="row">
                <span>
                  <b>{capitalise(kind)}</b> +{drugGain(value, kind)}{" "}
                  <small>
                    {formatCredits(drugPrice(value, kind))}
                    {kind === "special" &&
                      ` · on 2d ${specialHarmOn}+ the rating falls by ${specialLoss} for good`}
                  </small>
                </span>
                <button
                  type="button"
                  disabled={!canAct(value)}
                  aria-label={`Take ${kind}`}
                  onClick={() => act("takeDrug", { kind, pay })}
                >
                  Take
                </button>
              </li>
            ))}
          </ul>
          <Switch label="Pay for the dose from credits" checked={pay} onChange={setPay} />
        </>
      )}
    </Fold>
  );
}
