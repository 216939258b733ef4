import { shieldOf } from "../../../rules/melee/armor";
import { heldBy, isShieldSlung, removeWeapon, setShield } from "../../../rules/melee/carried";
import { formatRate, rateOfFire } from "../../../rules/melee/fire";
import type { Carried, Figure } from "../../../rules/melee/schema";
import { adjDX } from "../../../rules/melee/stats";
import { report } from "../../../rules/report";
import { plural } from "../../../rules/text";
import { Icon, IconButton } from "../../../ui/Icon";
import type { PlayProps } from "../props";
import { GearText, tooHeavy } from "./GearText";
import { dotted, protectionLine, weaponLine } from "./gear";

const actButton = (verb: string, name: string, onClick: () => void) => (
  <button type="button" key={verb} aria-label={`${verb} ${name}`} onClick={onClick}>
    {verb}
  </button>
);

/** One button through every state, so the keyboard keeps its place. */
function MainButton({ verb, name, on, act }: { verb: string; name: string; on: boolean; act: () => void }) {
  return (
    <button
      type="button"
      aria-label={`${verb} ${name}`}
      aria-pressed={verb === "Ready" ? on : undefined}
      onClick={on ? undefined : act}
    >
      {on && <Icon name="check" />}
      {verb}
    </button>
  );
}

/** Stands between a tap on Ready or Pick up and the act, so that a fight can ask first. */
export type TakeUp = (verb: string, run: (overruled: boolean) => void) => void;

export type GearProps = PlayProps & { takeUp?: TakeUp };

const atOnce: TakeUp = (_, run) => run(false);

type WeaponProps = GearProps & { item: Carried; at: number; editing: boolean; onChange: () => void };

export function WeaponRow({
  figure,
  rules,
  edit,
  act,
  item,
  at,
  editing,
  onChange,
  takeUp = atOnce,
}: WeaponProps) {
  const weapon = heldBy(figure, item, rules);
  const { name } = weapon;
  const slot = { at, id: item.id };
  const remove = () =>
    edit("Removed", (latest) => report(removeWeapon(latest, slot), `Removed the ${name}.`));
  // The rate is the one he would have with it in hand: a slung shield costs no DX.
  const armed = { ...figure, weapons: [{ ...item, ready: true, broken: false }] };
  const line = dotted(
    weaponLine(weapon),
    weapon.missile && formatRate(rateOfFire(weapon, adjDX(armed, rules).value)),
    item.reload && `loaded in ${plural(item.reload, "turn")}`,
  );
  const inHand = item.ready && !item.broken;
  const taking = (verb: string, deed: "ready" | "pickUp") => ({
    verb,
    act: () => takeUp(verb, (overruled) => act(deed, { slot, overruled })),
  });
  const main = item.broken
    ? { verb: "Mend", act: () => act("mend", { slot }) }
    : item.lost
      ? taking("Pick up", "pickUp")
      : taking("Ready", "ready");
  return (
    <li class="row">
      <GearText
        name={name}
        line={line}
        tag={item.broken ? "broken" : item.lost}
        warning={tooHeavy(figure, weapon)}
      />
      <span class="melee-gear-acts">
        {!editing && inHand && !weapon.natural && actButton("Drop", name, () => act("drop", { slot }))}
        {editing && item.id === "custom" && actButton("Change", name, onChange)}
        <MainButton key="main" name={name} on={inHand} {...main} />
        {editing && <IconButton icon="bin" label={`Remove ${name}`} onClick={remove} />}
      </span>
    </li>
  );
}

export function ShieldRow({ figure, rules, act, takeUp = atOnce }: GearProps) {
  const shield = shieldOf(figure.shield);
  const { name } = shield;
  const state = figure.shieldState;
  const handsFull = isShieldSlung(setShield(figure, "ready"), rules);
  const put = (to: Figure["shieldState"]) => () => act("shield", { state: to });
  const verb = state === "dropped" ? "Pick up" : "Ready";
  const main =
    state === "ready"
      ? { verb: "Sling", act: put("slung") }
      : { verb, act: () => takeUp(verb, (overruled) => act("shield", { state: "ready", overruled })) };
  return (
    <li class="row">
      <GearText
        name={name}
        line={dotted(protectionLine(shield), handsFull && "no use while his weapon takes two hands")}
        tag={state === "ready" ? handsFull && "slung" : state}
      />
      <span class="melee-gear-acts">
        {state !== "dropped" && actButton("Drop", name, put("dropped"))}
        {!(handsFull && state === "ready") && <MainButton key="main" name={name} on={false} {...main} />}
      </span>
    </li>
  );
}
