import "./arena.css";
import { useState } from "preact/hooks";
import { isBig } from "../../../rules/melee/arena/field";
import { CENTRE } from "../../../rules/melee/arena/hexes";
import { USUAL_RADIUS } from "../../../rules/melee/fight/ground";
import { nameOf, numbersOn } from "../../../rules/melee/fight/joining";
import type { Fight } from "../../../rules/melee/fight/schema";
import { isAlive, membersOf, sideName } from "../../../rules/melee/fight/sides";
import { type Box, tenths } from "../../../ui/board/hexes";
import { Fold } from "../../../ui/Card";
import { Switch } from "../../../ui/choices";
import { Paper, PaperOptions } from "../../../ui/paper";
import { Heading } from "../../../ui/ruled";
import { CounterArt, ElephantArt, Ground, type Look } from "../arena/art";
import { boxOf, outline } from "../arena/geometry";
import { dotted } from "../setup/gear";

/** Hexes and counters are 16 mm across, at which the usual arena just fills two sheets. */
const MM_PER_UNIT = 0.4;
/** What a sheet holds above its caption, in drawing units. */
const [SHEET_WIDTH, SHEET_HEIGHT] = [465, 615];
const BLANK_NUMBERS = 18;

const sized = (box: Box) => ({
  width: `${tenths(box[2] * MM_PER_UNIT)}mm`,
  height: `${tenths(box[3] * MM_PER_UNIT)}mm`,
  viewBox: box.join(" "),
});

/** The arena lies on its side, which takes the fewest sheets. */
function Sheets({ radius }: { radius: number }) {
  const [top, left, height, width] = boxOf(radius);
  const [columns, rows] = [Math.ceil(width / SHEET_WIDTH), Math.ceil(height / SHEET_HEIGHT)];
  const [across, down] = [width / columns, height / rows];
  const count = columns * rows;
  return (
    <>
      {Array.from({ length: count }, (_, sheet) => {
        const [column, row] = [sheet % columns, Math.floor(sheet / columns)];
        return (
          <Paper key={sheet} class="arena-paper">
            <svg
              role="img"
              aria-label="The arena’s hexes"
              {...sized([left + column * across, top + row * down, across, down])}
            >
              <g transform="rotate(90)">
                <Ground radius={radius} />
              </g>
            </svg>
            <small>
              Melee arena, sheet {sheet + 1} of {count}.
              {count > 1 && ` Trim it where the hexes stop, and join the sheets, ${columns} to a row.`}
            </small>
          </Paper>
        );
      })}
    </>
  );
}

type Cutout = { id: number; look: Look; name?: string; big?: boolean };

const Counters = ({ cutouts }: { cutouts: readonly Cutout[] }) => (
  <Paper class="ruled-sheet">
    <Heading title="Melee counters" aside="Print at the arena’s scale. A point shows the facing." />
    <ul class="arena-cutouts">
      {cutouts.map(({ id, look, name, big }) => (
        <li key={id}>
          <svg
            class="arena-art"
            aria-hidden="true"
            {...sized(big ? [-60, -34, 120, 96] : [-24, -21, 48, 42])}
          >
            {big ? <ElephantArt side={look.side} /> : <path class="arena-cut" d={outline(CENTRE)} />}
            <g transform={big ? "translate(0 20)" : undefined}>
              <CounterArt {...look} facing={big ? undefined : 0} />
            </g>
          </svg>
          <small>{name}</small>
        </li>
      ))}
    </ul>
  </Paper>
);

/** A fight's arena, with a counter for each figure that is chosen. At first the living are. */
export function Arena({ fight }: { fight: Fight }) {
  const [leftOut, leaveOut] = useState(
    fight.fighters.flatMap((each) => (isAlive(fight, each) ? [] : each.id)),
  );
  const cutouts = fight.sides.flatMap(({ id }, side) => {
    const members = membersOf(fight, id);
    const numbers = numbersOn(members);
    return members.map((each, place) => ({
      id: each.id,
      look: { people: each.figure.people, side, number: numbers[place] ?? 0 },
      name: dotted(nameOf(each), !each.revealed && "unrevealed"),
      big: isBig(each.figure),
      hint: sideName(fight, id),
    }));
  });
  const chosen = cutouts.filter(({ id }) => !leftOut.includes(id));
  return (
    <>
      <PaperOptions>
        <Fold title="Counters" hint={`${chosen.length} of ${cutouts.length}`}>
          {cutouts.map(({ id, name, hint }) => (
            <Switch
              key={id}
              label={name}
              hint={hint}
              checked={!leftOut.includes(id)}
              onChange={(on) => leaveOut(on ? leftOut.filter((each) => each !== id) : [...leftOut, id])}
            />
          ))}
        </Fold>
      </PaperOptions>
      {chosen.length > 0 && <Counters cutouts={chosen} />}
      <Sheets radius={fight.arena?.radius ?? USUAL_RADIUS} />
    </>
  );
}

export const Blank = () => (
  <>
    <Sheets radius={USUAL_RADIUS} />
    <Counters
      cutouts={Array.from({ length: 4 * BLANK_NUMBERS }, (_, id) => ({
        id,
        look: { people: "custom", side: Math.floor(id / BLANK_NUMBERS), number: (id % BLANK_NUMBERS) + 1 },
      }))}
    />
  </>
);
