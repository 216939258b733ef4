import "./print.css";
import type { ComponentChildren } from "preact";
import { READER } from "../../../rules/seat";
import { MOVE_POINTS } from "../../../rules/tartars/board";
import {
  BOTH_SIDES,
  convertId,
  MEN,
  nameOf,
  pointsInAll,
  pointsLeft,
  SIDE_NAMES,
  sideOf,
  tracksOf,
  UNKNOWN,
} from "../../../rules/tartars/counters";
import {
  type CounterId,
  type Game,
  MAX_POINTS,
  type Side,
  STUN_TURNS,
  type Track,
} from "../../../rules/tartars/schema";
import { HILL, STUNS_ON, WOODS } from "../../../rules/tartars/shot";
import { findCounter, type View, view as viewOf } from "../../../rules/tartars/view";
import { standing, stunName } from "../../../rules/tartars/words";
import { capitalise, signed } from "../../../rules/text";
import { Box, Paper } from "../../../ui/paper";
import { RulesTable } from "../../../ui/reference";
import { actionRows, SWORD_EFFECT } from "../pages/actionRows";

const POINTS = Array.from({ length: MAX_POINTS }, (_, at) => at + 1);
const ROWS = [...MEN, ...MEN.filter((id) => sideOf(id) === "tartars").map(convertId)];

/** A box for each point: crossed once lost, and empty if the man never had it. */
function mark(track: Track, point: number) {
  const left = pointsLeft(track);
  if (left === null || point <= left) return point;
  return point <= pointsInAll(track) && <b>×</b>;
}

function Man({ id, view }: { id: CounterId; view?: View }) {
  const counter = view && findCounter(view, id);
  const names = tracksOf(id);
  const fate = counter && counter.state !== "living" && counter.state;
  const state = counter?.stunned ? `${stunName(id)}: ${counter.stunned}` : fate || "";
  return names.map((name, at) => {
    const track = counter?.tracks.find((each) => each.name === name)?.track ?? UNKNOWN;
    return (
      <tr key={name}>
        {!at && (
          <th scope="row" rowSpan={names.length}>
            {nameOf(id)}
          </th>
        )}
        <td>{capitalise(name)}</td>
        <td>
          <b>{track.start}</b>
        </td>
        {POINTS.map((point) => (
          <td key={point} class="tm-point">
            {mark(track, point)}
          </td>
        ))}
        {!at && <td rowSpan={names.length}>{capitalise(state)}</td>}
      </tr>
    );
  });
}

function Half({ side, view }: { side: Side; view?: View }) {
  const tartars = side === "tartars";
  return (
    <section class="tm-half">
      <div>
        <h2>{SIDE_NAMES[side]} sheet</h2>
        <small>
          Tartars & Martyrs{view && ` · ${standing(view)}${view.shows[side] ? "" : " · Numbers hidden"}`}
        </small>
      </div>
      <Box label="Game" value={view?.name} />
      <table class="tm-men">
        <thead>
          <tr>
            <th colSpan={2}>Counter</th>
            <th>Start</th>
            <th colSpan={MAX_POINTS}>Points: cross off from the right</th>
            <th>State</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.filter((id) => sideOf(id) === side).map((id) => (
            <Man key={id} id={id} view={view} />
          ))}
        </tbody>
      </table>
      <div class="stack">
        <RulesTable
          caption={`${SIDE_NAMES[side]} actions`}
          head={["Action", "Hexes", "2d", "Chance"]}
          rows={actionRows().filter(([action]) => !tartars || action !== "Preach")}
        />
        <p>
          {tartars
            ? `Roll 2d for each number. Move ${MOVE_POINTS.tartar}. At resistance 0 he converts, with the vitality he has left. `
            : `Roll 2d for each Martyr. Martyrs move ${MOVE_POINTS.martyr} and preach, for 1d off resistance. Converts move ${MOVE_POINTS.tartar} and fight. `}
          An arrow takes 1d off vitality. {SWORD_EFFECT}
        </p>
        <p>
          <b>Options.</b> Bow and preaching need {signed(HILL)} down from a hill, {signed(WOODS)} for woods. A
          loss of {STUNS_ON}+ {tartars ? "resistance" : "vitality"} at once puts a {SIDE_NAMES[side]}{" "}
          {stunName(tartars ? "T1" : "M1")}: no action for {STUN_TURNS} turns.
        </p>
      </div>
    </section>
  );
}

/** Both status sheets on one page, to cut apart. */
export const Blank = ({ view, children }: { view?: View; children?: ComponentChildren }) => (
  <Paper class="tm-paper">
    {BOTH_SIDES.map((side) => (
      <Half key={side} side={side} view={view} />
    ))}
    {children}
  </Paper>
);

export const Print = ({ value }: { value: Game }) => <Blank view={viewOf(value, READER)} />;
