import { useState } from "preact/hooks";
import { formatRoll } from "../../../rules/dice";
import { capitalise, unsigned } from "../../../rules/text";
import {
  type Aim,
  ammunitionOf,
  armsActions,
  plannerOf,
  titleOfAim,
} from "../../../rules/traveller/combat/actions";
import { inHandOf, suitsOf, weaponsOf, wornBy } from "../../../rules/traveller/combat/arms";
import { armorHead } from "../../../rules/traveller/combat/listed";
import { ARMORS, COMBAT_RANGES } from "../../../rules/traveller/combat/weaponTable";
import { rangeName } from "../../../rules/traveller/ranges";
import type { Psion } from "../../../rules/traveller/schema";
import { actorOf } from "../../../sheet/act";
import type { Edit } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Select } from "../../../ui/choices";
import { useActor } from "../useActor";
import { Armory } from "./Armory";
import { AttackDialog, Mode } from "./AttackDialog";
import "./arms.css";

type Props = FormProps<Psion> & { editPlain?: Edit<Psion> };

const optionsOf = (list: { name: string }[]) => list.map(({ name }) => ({ value: name, label: name }));

function InHand({ value, edit, editPlain = edit }: Props) {
  // An attack counts a secret psion's enhanced scores. The other acts are her plain sheet's alone.
  const onWhole = useActor(armsActions, () => value, edit);
  const act = actorOf<Psion>(armsActions, () => value, editPlain) as typeof onWhole;
  const held = inHandOf(value);
  const [chosen, setChosen] = useState({ id: held.weapon.id, mode: {} as Aim["situation"] });
  const [aim, setAim] = useState<Aim>();
  const situation = chosen.id === held.weapon.id ? chosen.mode : {};
  const planFor = plannerOf(value, { situation });
  const ammunition = ammunitionOf(value);
  const { damage, throws } = planFor({ armor: "none", range: "short" });
  const cell = (at: Pick<Aim, "armor" | "range">) => {
    const { needed, chance, whyNot } = planFor(at);
    const shown = `${unsigned(needed)}+`;
    return (
      <td key={at.range}>
        <button
          type="button"
          class={chance && !whyNot.length ? "psi-can" : undefined}
          aria-haspopup="dialog"
          aria-label={`${titleOfAim(at)}: ${whyNot.length ? "no attack" : shown}`}
          onClick={() => setAim({ ...at, situation })}
        >
          {whyNot.length ? "–" : shown}
        </button>
      </td>
    );
  };
  return (
    <div class="psi-costs">
      <section class="card" aria-label="Arms">
        <h2 class="unseen">Arms</h2>
        <div class="fields">
          <Select
            label="In hand"
            value={held.name}
            options={optionsOf(weaponsOf(value))}
            onChange={(name) => act("hold", { name })}
          />
          <Select
            label="Wearing"
            value={wornBy(value)?.name ?? ""}
            options={[...optionsOf(suitsOf(value)), { value: "", label: "No armour" }]}
            onChange={(name) => act("wear", { name })}
          />
        </div>
        <div class="row">
          <h3>
            {formatRoll(damage)} wounds{throws > 1 && " a hit"}
            {ammunition && ` · ${ammunition}`}
          </h3>
          {ammunition && (
            <button type="button" disabled={!held.fired} onClick={() => act("reload", {})}>
              Reload
            </button>
          )}
        </div>
        <Mode
          psion={value}
          situation={situation}
          onChange={(mode) => setChosen({ id: held.weapon.id, mode })}
        />
        <div class="psi-talent arms-grid">
          <table aria-label="Throw needed, by armour and range">
            <thead>
              <tr>
                <td />
                {COMBAT_RANGES.map((range) => (
                  <th key={range} scope="col">
                    {capitalise(rangeName(range))}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ARMORS.map((armor) => (
                <tr key={armor}>
                  <th scope="row">{armor === "none" ? "No armour" : armorHead(armor)}</th>
                  {COMBAT_RANGES.map((range) => cell({ armor, range }))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <small>
          What 2d must show, by the target’s armour and range. Tap one for the odds.
          {weaponsOf(value).length < 2 && " Tap Edit to add a weapon."}
        </small>
      </section>
      {aim && (
        <AttackDialog
          psion={value}
          aim={aim}
          onChange={setAim}
          onClose={() => setAim(undefined)}
          onAttack={(overruled) =>
            onWhole("attack", { weapon: held.name, aim, overruled }).then(({ ok }) => ok && setAim(undefined))
          }
        />
      )}
    </div>
  );
}

export const Arms = (props: Props) =>
  props.editing ? <Armory {...props} edit={props.editPlain ?? props.edit} /> : <InHand {...props} />;
