import "./print.css";
import { useState } from "preact/hooks";
import { formatRoll } from "../../../rules/dice";
import { type Armor, armorOf, type Shield, shieldOf } from "../../../rules/melee/armor";
import { heldBy } from "../../../rules/melee/carried";
import { type HouseRules, STANDARD_RULES } from "../../../rules/melee/editions";
import { newFigure } from "../../../rules/melee/kit";
import { PEOPLE_IDS, type PeopleId, peopleOf } from "../../../rules/melee/peoples";
import type { Figure, Warrior } from "../../../rules/melee/schema";
import { adjDX, hitsStopped, movement } from "../../../rules/melee/stats";
import type { Weapon } from "../../../rules/melee/weapons";
import { capitalise, unsigned } from "../../../rules/text";
import { Select } from "../../../ui/choices";
import { Box, Paper, PaperOptions } from "../../../ui/paper";
import { Heading, PaperNotes, Ruled, Track } from "../../../ui/ruled";
import { conditions } from "../fight/conditions";
import { dotted, protectionLine, weaponLine } from "../setup/gear";
import { Foot } from "./Foot";

const BLANK_HITS = 20;

/** The damage and ST have columns of their own. */
const weaponTraits = (weapon: Weapon) =>
  weaponLine({ ...weapon, st: 0 })
    .split(" · ")
    .slice(1);

/** With `kitOnly`, the scores are left for the player to write, unless they are a beast's. */
type CardProps = { figure?: Figure; rules: HouseRules; kitOnly?: boolean; tight?: boolean };

function FigureCard({ figure, rules, kitOnly, tight }: CardProps) {
  const people = figure && peopleOf(figure.people);
  const scored = kitOnly && !people?.scores ? undefined : figure;
  const own = kitOnly ? undefined : figure;
  const gear = (item: Armor | Shield, note: string | false) => (
    <>
      {capitalise(item.name)} <small>{dotted(protectionLine(item), note)}</small>
    </>
  );
  const optional = (ids: string[] = []) => Boolean(kitOnly && ids[1]) && "optional";
  const weapons = figure?.weapons.map((item) => {
    const weapon = heldBy(figure, item, rules);
    const state = own && dotted(item.ready && "ready", item.broken && "broken", item.lost);
    const skilled = weapon.id === people?.skilledWith && "+1 DX";
    return [
      capitalise(weapon.name),
      formatRoll(weapon.damage),
      weapon.st || "–",
      <small key="traits">
        {state && <b>{capitalise(state)}. </b>}
        {dotted(...weaponTraits(weapon), skilled)}
      </small>,
    ];
  });
  const state = own && [...conditions(own, rules), own.extension > 0 && `held out ${own.extension}`];
  return (
    <section class="melee-card">
      <div class="ruled-boxes">
        <Box label="Name" value={figure?.mount === "none" ? own?.name : figure?.name} />
        <Box label="People" value={kitOnly && !people?.kit ? "" : people?.name} />
      </div>
      <div class="ruled-boxes">
        <Box label="ST" value={scored?.st} />
        <Box label="DX" value={scored?.dx} />
        <Box label="adjDX" value={scored && unsigned(adjDX(scored, rules).value)} />
        <Box label="MA" value={scored && movement(scored, rules).value} />
        <Box label="Stops" value={scored && hitsStopped(scored, rules, "front").value} />
        <Box label="Exp." value={own && unsigned(own.experience)} />
      </div>
      <div class="ruled-boxes">
        <Box
          label="Armour"
          value={figure && gear(armorOf(figure.armor, rules), optional(people?.kit?.armor))}
        />
        <Box
          label="Shield"
          value={
            figure &&
            gear(
              shieldOf(figure.shield),
              figure.shieldState === "ready" ? optional(people?.kit?.shields) : figure.shieldState,
            )
          }
        />
      </div>
      <Ruled head={["Weapon", "Dmg", "ST", "Notes"]} rows={weapons} least={tight ? 2 : 6} />
      <small>{dotted("Hits taken", ...((tight && state) || []))}</small>
      <Track count={scored?.st ?? BLANK_HITS} crossed={own?.hits} />
      {!tight && <Box label="Condition" value={state && capitalise(dotted(...state))} />}
    </section>
  );
}

type SheetProps = { figures: (Figure | undefined)[]; rules: HouseRules; aside?: string; notes?: string };

function Sheet({ figures, rules, aside, notes }: SheetProps) {
  const blank = notes === undefined;
  return (
    <Paper class="ruled-sheet">
      <Heading
        title={blank ? "Melee warriors" : "Melee warrior"}
        aside={dotted(aside, `${capitalise(rules.edition)} edition`)}
      />
      <div class={blank ? "melee-cards melee-blanks" : "melee-cards"}>
        {figures.map((figure, at) => (
          <FigureCard
            key={at}
            figure={figure}
            rules={rules}
            kitOnly={blank}
            tight={!!figures[0]?.crew?.length}
          />
        ))}
      </div>
      {!blank && <PaperNotes text={notes} />}
      <Foot rules={rules} />
    </Paper>
  );
}

const PEOPLES = PEOPLE_IDS.filter((id) => id !== "custom").map((value) => ({
  value,
  label: peopleOf(value).name,
}));

export function Blank() {
  const [people, setPeople] = useState<PeopleId>("custom");
  const kit = people === "custom" ? undefined : newFigure(people, STANDARD_RULES);
  return (
    <>
      <PaperOptions>
        <Select<PeopleId>
          label="People"
          value={people}
          options={[{ value: "custom", label: "Any: leave the kit blank" }, ...PEOPLES]}
          onChange={setPeople}
        />
      </PaperOptions>
      <Sheet
        figures={kit?.crew ? [kit, ...kit.crew] : [kit, kit, kit, kit]}
        rules={STANDARD_RULES}
        aside={kit && peopleOf(people).era}
      />
    </>
  );
}

export const Print = ({ value }: { value: Warrior }) => (
  <Sheet figures={[value, ...(value.crew ?? [])]} rules={value.rules} notes={value.notes} />
);
