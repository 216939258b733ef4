import { formatRoll } from "../../../rules/dice";
import { formatChance } from "../../../rules/odds";
import { unsigned } from "../../../rules/text";
import { isDead } from "../../../rules/traveller/character/condition";
import {
  type Aim,
  chanceOfAHit,
  isPlayers,
  plannerOf,
  titleOfAim,
} from "../../../rules/traveller/combat/actions";
import { attackerOf, inHandOf } from "../../../rules/traveller/combat/arms";
import { TO_HIT } from "../../../rules/traveller/combat/attack";
import type { Situation } from "../../../rules/traveller/combat/schema";
import { isAutomatic, isLaser, neighborsOf } from "../../../rules/traveller/combat/weapons";
import type { Psion } from "../../../rules/traveller/schema";
import { Choice, Select, Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { Note } from "../../../ui/Note";
import { NumberField } from "../../../ui/NumberField";
import { Terms } from "../../../ui/Stat";
import { settleFields } from "../../../ui/unsettled";

const numbered = (...labels: string[]) => labels.map((label, value) => ({ value, label }));

const COVERS = [undefined, "concealed", "cover"] as const;
const LIGHTS = [undefined, "dim", "dark"] as const;
const PARRIES = [undefined, null, ...Array(16).keys()];
const PARRY_OPTIONS = numbered(
  ...PARRIES.map((level) => (level === undefined ? "None" : level === null ? "Untrained" : `Skill ${level}`)),
);

/** The choice that some weapons have: a burst or one shot, a shot or a blow. */
export function Mode(props: {
  psion: Psion;
  situation: Situation;
  onChange: (situation: Situation) => void;
}) {
  const { psion, situation, onChange } = props;
  const { id } = inHandOf(psion).weapon;
  if (!isAutomatic(id) && id !== "laser-pike") return null;
  const key = isAutomatic(id) ? "single" : "strike";
  return (
    <Choice
      hideLabel
      label="Way to attack"
      value={Number(situation[key] ?? 0)}
      options={key === "single" ? numbered("Burst", "One shot") : numbered("Shot", "Blow")}
      onChange={(on) => onChange({ ...situation, [key]: on > 0 })}
    />
  );
}

type Props = {
  psion: Psion;
  aim: Aim;
  onChange: (aim: Aim) => void;
  onAttack: (overruled: boolean) => void;
  onClose: () => void;
};

/** The situation lasts only while the dialog is open, so no modifier is carried into the next attack. */
export function AttackDialog({ psion, aim, onChange, onAttack, onClose }: Props) {
  const { situation } = aim;
  const plan = plannerOf(psion, aim)(aim);
  const { blow, throws } = plan;
  const { weapon, skill } = attackerOf(psion, situation, { player: false });
  const forbidden = plan.whyNot.length > 0;
  const set = (change: Partial<Aim>) => onChange({ ...aim, ...change });
  const face = (change: Situation) => set({ situation: { ...situation, ...change } });
  const flag = (label: string, key: "drawing" | "weakened" | "neighbor") => (
    <Switch label={label} checked={Boolean(situation[key])} onChange={(on) => face({ [key]: on })} />
  );
  return (
    <Dialog title={titleOfAim(aim)} onClose={onClose}>
      <div class="row">
        <p class="arms-odds" aria-live="polite">
          <b>
            {unsigned(plan.needed)}+ · {formatChance(plan.chance)}
          </b>
          <small>
            {throws > 1 && `Two throws: ${formatChance(chanceOfAHit(plan))} to hit at all. `}
            {formatRoll(plan.damage)} {plan.absorbed ? "into the belt" : "wounds"} a hit.
          </small>
        </p>
        {!isDead(psion) && (
          <button
            type="button"
            class={forbidden ? undefined : "primary"}
            onClick={() => settleFields() && onAttack(forbidden)}
          >
            {blow ? "Strike" : "Fire"}
            {forbidden && " anyway"}
          </button>
        )}
      </div>
      {forbidden && <Note>{plan.whyNot.join(" ")}</Note>}
      <Terms derived={plan.dm} total={`DMs on a throw of ${TO_HIT}+`} />
      <Mode psion={psion} situation={situation} onChange={face} />
      <div class="fields arms-fields">
        <Select
          label="Cover"
          value={COVERS.indexOf(situation.cover)}
          options={numbered("In the open", "Concealed", "Under cover")}
          onChange={(at) => face({ cover: COVERS[at] })}
        />
        {blow ? (
          <Select
            label="Parry"
            value={PARRIES.indexOf(aim.parry)}
            options={PARRY_OPTIONS}
            onChange={(at) => set({ parry: PARRIES[at] })}
          />
        ) : (
          <Select
            label="Light"
            value={LIGHTS.indexOf(situation.light)}
            options={numbered("Good", "Dim", "Dark")}
            onChange={(at) => face({ light: LIGHTS[at] })}
          />
        )}
        <NumberField
          label="Modifier"
          min={-20}
          max={20}
          value={situation.modifier ?? 0}
          onChange={(modifier) => face({ modifier })}
        />
        {aim.armor === "ablat" && isLaser(weapon.id) && !blow && (
          <NumberField
            label="Earlier laser hits"
            min={0}
            max={99}
            value={aim.ablatHits ?? 0}
            onChange={(ablatHits) => set({ ablatHits })}
          />
        )}
        <Switch
          label="The target evades"
          checked={Boolean(aim.evades)}
          onChange={(evades) => set({ evades })}
        />
        <Switch
          label="A belt shields the target"
          checked={Boolean(aim.belt)}
          onChange={(belt) => set({ belt })}
        />
        {flag("Drawing this round", "drawing")}
        {blow && flag("A weakened blow", "weakened")}
        {(situation.neighbor || neighborsOf(weapon.id, situation, psion.combatHouse) > 0) &&
          flag("At a neighbour, with no more shots", "neighbor")}
        {skill.level === null && (
          <Switch
            label="Untrained, as a non-player is"
            checked={!isPlayers(psion, aim)}
            onChange={(on) => set({ player: !on })}
          />
        )}
      </div>
    </Dialog>
  );
}
