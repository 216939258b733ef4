import { formatChance } from "../../../../rules/odds";
import { capitalise, signed, unsigned } from "../../../../rules/text";
import { inHandOf, shotsLeft, weaponsOf } from "../../../../rules/traveller/combat/arms";
import { type AttackPlan, DRAWING_DM, TO_HIT } from "../../../../rules/traveller/combat/attack";
import { isAutomatic, neighborsOf } from "../../../../rules/traveller/combat/weapons";
import { COVER_NAMES, LIGHT_NAMES } from "../../../../rules/traveller/firefight/conditions";
import { blowsLeft, isAble, membersOf, nameOf } from "../../../../rules/traveller/firefight/fighters";
import type { Fighter } from "../../../../rules/traveller/firefight/schema";
import { Choice, Switch } from "../../../../ui/choices";
import { Dialog } from "../../../../ui/Dialog";
import { NumberField } from "../../../../ui/NumberField";
import type { FirefightProps, GoProps } from "../props";

const optionsOf = <Key extends string>(names: Record<Key, string>) =>
  (Object.keys(names) as Key[]).map((value) => ({ value, label: names[value] }));

export function Cover({ value: fight, act, fighter }: FirefightProps & { fighter: Fighter }) {
  const { id, cover } = fighter;
  const side = membersOf(fight, fighter.side);
  return (
    <>
      <Choice
        label={`Cover of ${nameOf(fighter)}`}
        value={cover ?? "open"}
        options={optionsOf(COVER_NAMES)}
        onChange={(chosen) => act("cover", { ids: [id], ...(chosen !== "open" && { cover: chosen }) })}
      />
      {side.some((each) => each.cover !== cover) && (
        <button
          type="button"
          class="quiet"
          onClick={() => act("cover", { ids: side.map((each) => each.id), cover })}
        >
          The same for the whole side
        </button>
      )}
    </>
  );
}

type Props = GoProps & { onClose: () => void };

/** An attack's working, and all that can be chosen about it. */
export function Terms({ plan, onClose, ...props }: Props & { plan: AttackPlan }) {
  const { value: fight, act, actor, target, order, onOrder } = props;
  const { id } = inHandOf(actor.sheet).weapon;
  const most = neighborsOf(id, order, fight.house);
  const named = order.neighbors ?? [];
  const beside = fight.fighters.filter(
    (each) => most && each !== actor && each !== target && each.band === target.band && isAble(each),
  );
  const verb = plan.blow ? "Strike" : "Fire";
  const overruled = plan.whyNot.length > 0;
  const flag = (key: "single" | "strike" | "weakened", label: string, hint?: string) => (
    <Switch
      label={label}
      hint={hint}
      checked={Boolean(order[key])}
      onChange={(on) => onOrder({ [key]: on, neighbors: undefined })}
    />
  );
  return (
    <Dialog title={`${nameOf(actor)} → ${nameOf(target)}`} onClose={onClose}>
      <div class="ff-next">
        <small>
          {TO_HIT}+ with {plan.dm.terms.map(({ label, amount }) => `${label} ${signed(amount)}`).join(" · ")}.{" "}
          {plan.damage.dice}d{plan.damage.adds ? signed(plan.damage.adds) : ""}{" "}
          {plan.absorbed ? "into the belt" : "wounds"}.
        </small>
        <b>
          {unsigned(plan.needed)}+ · {formatChance(plan.chance)}
          {plan.throws > 1 && ", twice"}
        </b>
      </div>
      {overruled && <p class="ff-why">{plan.whyNot.join(" ")}</p>}
      <button
        type="button"
        class="primary"
        onClick={() => {
          onClose();
          act("attack", { ...order, overruled });
        }}
      >
        {overruled ? `${verb} anyway` : `${verb} now`}
      </button>
      {isAutomatic(id) && flag("single", "Single shot")}
      {id === "laser-pike" && flag("strike", "Strike with the pike")}
      {plan.blow && flag("weakened", "Weakened blow", `Full blows left: ${blowsLeft(actor)}`)}
      {beside.map((each) => (
        <Switch
          key={each.id}
          label={`Also at ${nameOf(each)}`}
          checked={named.includes(each.id)}
          disabled={named.length >= most && !named.includes(each.id)}
          onChange={(on) =>
            onOrder({ neighbors: on ? [...named, each.id] : named.filter((one) => one !== each.id) })
          }
        />
      ))}
      <Cover {...props} fighter={target} />
      <Choice
        label="Light"
        value={fight.light ?? "good"}
        options={optionsOf(LIGHT_NAMES)}
        onChange={(light) => act("light", light === "good" ? {} : { light })}
      />
      <NumberField
        label="Modifier"
        value={order.modifier ?? 0}
        min={-20}
        max={20}
        onChange={(modifier) => onOrder({ modifier })}
      />
    </Dialog>
  );
}

export function Weapons({ value: fight, act, actor, onClose }: Props) {
  const { id, sheet } = actor;
  const held = inHandOf(sheet);
  const button = (label: string, deed: () => void, disabled = false) => (
    <button
      type="button"
      disabled={disabled}
      onClick={() => {
        onClose();
        deed();
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog quick title={`Weapons of ${nameOf(actor)}`} onClose={onClose}>
      {weaponsOf(sheet).map((each) => {
        const shots = shotsLeft(each, fight.house);
        const inHand = each.at === held.at;
        const label = `${capitalise(each.name)}${shots === undefined ? "" : `, ${shots} loaded`}${inHand ? ", in hand" : ""}`;
        return button(label, () => act("draw", { id, weapon: each.name }), inHand);
      })}
      {held.fired > 0 && button("Reload", () => act("reload", { id }))}
      <small>A weapon drawn this round attacks at {signed(DRAWING_DM)}. Reloading replaces the attack.</small>
    </Dialog>
  );
}
