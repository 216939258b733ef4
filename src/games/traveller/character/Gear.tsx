import { signed, unsigned } from "../../../rules/text";
import { meleeFactor } from "../../../rules/traveller/character/azhanti";
import { readGearLine } from "../../../rules/traveller/character/gearLine";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { BELT_KG, burdenOf, formatKg, parseKg, weightOf } from "../../../rules/traveller/character/load";
import { addGear, countGear, dropGear, formatCredits } from "../../../rules/traveller/character/possessions";
import { type Item, MAX_COUNT } from "../../../rules/traveller/character/schema";
import { WEAPONS } from "../../../rules/traveller/character/zentag";
import { weaponOf } from "../../../rules/traveller/combat/arms";
import type { Psion } from "../../../rules/traveller/schema";
import { type Edit, TYPING } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card } from "../../../ui/Card";
import { Entry } from "../../../ui/Entry";
import { Icon, IconButton } from "../../../ui/Icon";
import { Note } from "../../../ui/Note";
import { NumberField } from "../../../ui/NumberField";
import { ParsedField } from "../../../ui/ParsedField";

type LineProps = { item: Item; at: number; edit: Edit<Psion>; azhanti?: boolean };

function zentagEffect(item: Item, azhanti?: boolean) {
  const weapon = weaponOf(item);
  const pike = weapon?.id === "laser-pike";
  // An alloy knife is on no list, and has its bonus all the same.
  const unlisted =
    item.weapon === undefined && !weapon && /\balloy\b.*(knife|sword|blade)s?$/i.test(item.name);
  if (pike || weapon?.alloy || unlisted) return azhanti ? meleeFactor(pike) : WEAPONS[Number(pike)]?.effect;
}

function Named({ item, weight, azhanti }: { item: Item; weight?: string; azhanti?: boolean }) {
  const { name, price } = item;
  const about = [weight, price !== undefined && formatCredits(price), zentagEffect(item, azhanti)];
  return (
    <span>
      {name} <small>{about.filter(Boolean).join(" · ")}</small>
    </span>
  );
}

function Carried({ item, at, edit, azhanti }: LineProps) {
  const { name, kg, count } = item;
  const step = (by: 1 | -1) => (
    <button
      type="button"
      data-repeats
      aria-label={`${by < 0 ? "Use one" : "One more"} ${name}`}
      disabled={count === (by < 0 ? 0 : MAX_COUNT)}
      onClick={() => edit(ACT_LABELS.countGear, (latest) => countGear(latest, at, name, by))}
    >
      <Icon name={by < 0 ? "minus" : "plus"} />
    </button>
  );
  return count === undefined ? (
    <li class="trav-line">
      <Named item={item} azhanti={azhanti} />
      {kg > 0 && <span class="soft">{formatKg(kg)}</span>}
    </li>
  ) : (
    <li class="trav-line">
      <Named
        item={item}
        azhanti={azhanti}
        weight={kg ? `${formatKg(kg)} each, ${formatKg(weightOf(item))} in all` : undefined}
      />
      {step(-1)}
      <b class="trav-count">{unsigned(count)}</b>
      {step(1)}
    </li>
  );
}

function Edited({ item, at, edit, azhanti }: LineProps) {
  const { name, kg, count } = item;
  const set = (what: string, change: Partial<Item>) =>
    edit(
      `Change the ${what} of item ${at + 1}, ${name}`,
      (latest) => ({
        ...latest,
        gear: latest.gear.map((each, index) => (index === at ? { ...each, ...change } : each)),
      }),
      TYPING,
    );
  return (
    <li class="trav-line trav-edited">
      <Named item={item} azhanti={azhanti} />
      <NumberField
        hideLabel
        label={`Count of ${name}`}
        min={0}
        max={MAX_COUNT}
        value={count ?? 1}
        onChange={(typed) => set("count", { count: typed })}
      />
      <ParsedField
        hideLabel
        label={`Weight of ${name}`}
        value={kg}
        format={formatKg}
        parse={parseKg}
        unfinished={/^[\d.,]* ?[a-z]*$/i}
        onChange={(typed) => set("weight", { kg: typed })}
      />
      <IconButton
        icon="bin"
        label={`Remove ${name}`}
        onClick={() => edit(ACT_LABELS.dropGear, (latest) => dropGear(latest, name, kg, count, at))}
      />
    </li>
  );
}

export function Gear({ value, edit, editing }: FormProps<Psion>) {
  const { kg: load, free, double, most, penalty, tooHeavy } = burdenOf(value);
  const Line = editing ? Edited : Carried;
  const add = ({ name, kg, ...more }: Item) =>
    edit(ACT_LABELS.addGear, (latest) => addGear(latest, name, kg, more));
  return (
    <Card title="Load" aside={<h3>{formatKg(load)}</h3>}>
      <small>
        Free to {free} kg, −1 to {double} kg, −2 to {most} kg.
        {value.belt && ` The belt's ${BELT_KG} kg is counted.`}
      </small>
      <ul class="list trav-gear">
        {value.gear.map((item, at) => (
          <Line key={`${at} ${item.name}`} item={item} at={at} edit={edit} azhanti={value.azhanti} />
        ))}
      </ul>
      {/* The note stands below the list, so that its coming and going moves no stepper from under a finger. */}
      {penalty < 0 && (
        <Note>
          {tooHeavy && "This is more than can be carried. "}
          {signed(penalty)} to Strength, Dexterity and Endurance.
        </Note>
      )}
      {editing ? (
        <Entry
          label="New item, with its count and the weight of one"
          placeholder="Grenade x3 1 kg"
          parse={readGearLine}
          acts={{ Add: add }}
        />
      ) : (
        !value.gear.length && <p class="soft">No gear yet. Tap Edit to add some.</p>
      )}
    </Card>
  );
}
