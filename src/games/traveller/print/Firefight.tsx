import "./firefight.css";
import { capitalise } from "../../../rules/text";
import { PHYSICAL, woundsOf } from "../../../rules/traveller/character/condition";
import { shortName } from "../../../rules/traveller/character/wounds";
import { attackerOf, inHandOf, shotsLeft, wornBy } from "../../../rules/traveller/combat/arms";
import { ruled } from "../../../rules/traveller/combat/house";
import { numbersFor } from "../../../rules/traveller/combat/weapons";
import { membersOf, nameOf, sideName, stateOf } from "../../../rules/traveller/firefight/fighters";
import { outcomeOf } from "../../../rules/traveller/firefight/outcome";
import type { Fighter, Firefight } from "../../../rules/traveller/firefight/schema";
import { formatUpp } from "../../../rules/traveller/upp";
import { Box, Paper } from "../../../ui/paper";
import { Heading, PaperNotes, Ruled } from "../../../ui/ruled";

const HEAD = ["Fighter", "UPP, weapon, armour", ...PHYSICAL.map(shortName), "Shots", "Band"];
const BLANK_ROWS = 20;
const BLANK_BOXES = 12;
const SHOT_BOXES = 20;

const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

const Boxes = ({ count, crossed = 0 }: { count: number; crossed?: number }) => (
  <div class="ff-boxes" role="img" aria-label={`${crossed} of ${count} crossed off`}>
    {Array.from({ length: count }, (_, at) => (
      <span key={at}>{at < crossed && "×"}</span>
    ))}
  </div>
);

/** A large magazine has a box for every few shots. */
function Shots({ left, full }: { left: number; full: number }) {
  const each = [1, 2, 5, 10].find((size) => full <= size * SHOT_BOXES) ?? 50;
  return (
    <div class="ff-shots">
      <Boxes count={Math.ceil(full / each)} crossed={Math.floor((full - left) / each)} />
      <small>
        {left}/{full}
        {each > 1 && `\n□ = ${each}`}
      </small>
    </div>
  );
}

function rowOf({ house }: Firefight, fighter: Fighter) {
  const { sheet, player, revealed, band } = fighter;
  const held = inHandOf(sheet);
  const { dice, shots } = numbersFor(held.weapon, house);
  const { level } = attackerOf(sheet, {}, { player, house }).skill;
  const left = shotsLeft(held, house);
  const state = stateOf(fighter);
  return [
    <>
      <b>{nameOf(fighter)}</b>{" "}
      <small>
        {dotted(!["well", "wounded"].includes(state) && capitalise(state), !revealed && "unrevealed")}
      </small>
    </>,
    <small key="line">
      {dotted(
        formatUpp(sheet.characteristics),
        `${held.name}${level === null ? " (untrained)" : `-${level}`}, ${dice}d`,
        wornBy(sheet)?.name,
        sheet.belt && `Belt ${sheet.belt.mode === "shield" ? sheet.belt.charge : sheet.belt.mode}`,
      )}
    </small>,
    ...PHYSICAL.map((id) => (
      <Boxes key={id} count={sheet.characteristics[id]} crossed={woundsOf(sheet, id)} />
    )),
    left !== undefined && <Shots left={left} full={shots} />,
    band,
  ];
}

const blankRow = () => [
  "",
  "",
  ...PHYSICAL.map((id) => <Boxes key={id} count={BLANK_BOXES} />),
  <Boxes key="shots" count={SHOT_BOXES} />,
];

export function Print({ value: fight }: { value?: Firefight }) {
  const bands = (key: "mediumBands" | "longBands" | "veryLongBands") => ruled(fight?.house, key);
  return (
    <Paper class="ruled-sheet">
      <Heading title="Traveller firefight roster" aside="2d for 8+. Wounds fall at the round’s end." />
      <div class="ruled-boxes ruled-lead">
        <Box label="Firefight" value={fight?.name} />
        <Box label="Round" value={fight?.round || undefined} />
        <Box label="Outcome" value={fight?.ended && outcomeOf(fight)} />
      </div>
      {fight?.fighters.length ? (
        fight.sides.map(({ id }) => {
          const rows = membersOf(fight, id).map((each) => rowOf(fight, each));
          return (
            rows[0] && (
              <Ruled key={id} class="ff-paper" head={HEAD.with(0, sideName(fight, id))} rows={rows} />
            )
          );
        })
      ) : (
        <Ruled
          class="ff-paper"
          head={HEAD.with(0, "Fighter, side")}
          rows={Array.from({ length: BLANK_ROWS }, blankRow)}
        />
      )}
      <p>
        <small>
          Bands are 25 m. The same band is short range, or close if touching. Medium reaches{" "}
          {bands("mediumBands")} bands, long {bands("longBands")} and very long {bands("veryLongBands")}.
        </small>
      </p>
      <PaperNotes text={fight?.notes} />
    </Paper>
  );
}

export const Blank = () => <Print />;
