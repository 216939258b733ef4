import "./print.css";
import { useState } from "preact/hooks";
import { formatRoll } from "../../../rules/dice";
import { readyWeapon } from "../../../rules/melee/carried";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fight, Fighter } from "../../../rules/melee/fight/schema";
import { membersOf, sideName, verdict } from "../../../rules/melee/fight/sides";
import { adjDX, hitsStopped, movement } from "../../../rules/melee/stats";
import { gearText } from "../../../rules/melee/view";
import { capitalise, unsigned } from "../../../rules/text";
import { Switch } from "../../../ui/choices";
import { lazy } from "../../../ui/lazy";
import { Box, Paper, PaperOptions } from "../../../ui/paper";
import { Heading, PaperNotes, Ruled } from "../../../ui/ruled";
import { conditions } from "../fight/conditions";
import { stageOf } from "../fight/facts";
import { dotted } from "../setup/gear";

const Arena = lazy(async () => (await import("./Arena")).Arena, "part");

const HEAD = ["Figure", "Side", "ST", "adjDX", "MA", "Stops", "Dmg", "Gear", "Hits, condition"];
const BLANK_ROWS = 22;

function rowOf(fight: Fight, fighter: Fighter) {
  const { rules } = fight;
  const { figure, side, revealed } = fighter;
  const weapon = readyWeapon(figure, rules);
  return [
    <b key="name">{nameOf(fighter)}</b>,
    <small key="side">{sideName(fight, side)}</small>,
    figure.st,
    unsigned(adjDX(figure, rules).value),
    movement(figure, rules).value,
    hitsStopped(figure, rules, "front").value,
    weapon ? formatRoll(weapon.damage) : "–",
    <small key="gear">{gearText(figure, rules)}</small>,
    <small key="state">
      {dotted(figure.hits && `${figure.hits} taken`, ...conditions(figure, rules), !revealed && "unrevealed")}
    </small>,
  ];
}

const Roster = ({ fight }: { fight?: Fight }) => (
  <Paper class="ruled-sheet">
    <Heading
      title="Melee fight roster"
      aside={fight ? `${capitalise(fight.rules.edition)} edition` : "The highest adjDX acts first"}
    />
    <div class="ruled-boxes ruled-lead">
      <Box label="Fight" value={fight?.name} />
      <Box label="Turn" value={fight && stageOf(fight)} />
      <Box label="Outcome" value={fight && verdict(fight)} />
    </div>
    <Ruled
      class="melee-roster"
      head={HEAD}
      rows={fight?.sides.flatMap(({ id }) => membersOf(fight, id).map((each) => rowOf(fight, each)))}
      least={fight?.fighters.length ? 0 : BLANK_ROWS}
    />
    <PaperNotes text={fight?.notes} />
  </Paper>
);

export function Print({ value: fight }: { value: Fight }) {
  const [withArena, setWithArena] = useState(false);
  return (
    <>
      <PaperOptions>
        <Switch label="Arena and counters" checked={withArena} onChange={setWithArena} />
      </PaperOptions>
      {withArena && <Arena fight={fight} />}
      <Roster fight={fight} />
    </>
  );
}

export const Blank = () => <Roster />;
