import { type Hex, hexName, MAP } from "../../rules/tartars/board";
import { nameOf, SIDE_NAMES } from "../../rules/tartars/counters";
import type { Events, Order, Step, Track } from "../../rules/tartars/schema";
import type { Counter, View } from "../../rules/tartars/view";
import { fallText, orderText, shotText, stunName, turnText, WAY_NAMES } from "../../rules/tartars/words";
import { capitalise, plural } from "../../rules/text";

type Field = [label: string, text: string | false | undefined];

const STEPS: Record<Step, string> = {
  choose: "Choosing how to play",
  setup: "Setting up",
  move: "Moving",
  declare: "Picking targets",
  listen: "Entering announced hits",
  handover: "Rolled",
  over: "The game is over",
};
const ENDED = { provisional: "By a correction", confirmed: "By a correction, with both sheets shown" };

const onOff = (on: boolean) => (on ? "On" : "Off");
const listed = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(", ");
const hexText = (before: string, hex?: Hex | null) => typeof hex === "number" && before + hexName(MAP, hex);
const pointsText = ({ start, left }: Track) =>
  (left ?? start) !== null && `${left ?? start} of ${start ?? "unknown"}`;

function manFields(man: Counter): Field[] {
  const { id, name, state, stunned } = man;
  return [
    [name, capitalise(man.doomed ? "beheaded this turn" : state)],
    ...man.tracks.map((each): Field => [`${name} ${each.name}`, pointsText(each.track)]),
    [`${name} ${stunName(id)}`, stunned > 0 && plural(stunned, "turn")],
    [
      `${name} on the map`,
      listed(
        hexText("Hex ", man.hex),
        hexText("Fell at ", man.fellAt),
        hexText("moved from ", man.movedFrom),
        man.forded && "forded the stream",
      ),
    ],
  ];
}

const orderField = (order: Order): Field => [
  `Target for ${nameOf(order.actor)}`,
  listed(
    `${orderText(order)} at ${plural(order.range, "hex", "hexes")}`,
    order.from !== "clear" && `from ${order.from}`,
    order.to !== "clear" && `target in ${order.to}`,
    order.woodsBetween && "woods between",
  ),
];

const eventFields = (when: string, { shots, falls }: Events): Field[] => [
  ...shots.map(
    (shot): Field => [
      `${when}: ${shot.actor ? `${nameOf(shot.actor)}’s roll` : `hits on ${nameOf(shot.target)}`}`,
      shotText(shot),
    ],
  ),
  ...falls.map((fall): Field => [`${when}: ${nameOf(fall.id)}’s fate`, fallText(fall)]),
];

/** All that a view holds, in the sheet's own words. A number that the view hides has no field. */
export function gameFields(view: View) {
  const fields: Field[] = [
    ["Name", view.name],
    ["Way of playing", WAY_NAMES[view.way]],
    ["My side", `${SIDE_NAMES[view.mine]}s`],
    ["Terrain", onOff(view.terrain)],
    ["Shock and doubt", onOff(view.shockAndDoubt)],
    ["On-screen board", onOff(view.onScreen)],
    ["Turn", turnText(view)],
    ["Step", STEPS[view.step]],
    ["Curtain", view.curtain && "Down"],
    ["Ended", view.endedByHand && ENDED[view.endedByHand]],
    ...view.counters.flatMap(manFields),
    ...(view.formerVitality ?? []).map(
      ({ id, track }): Field => [`${nameOf(id)} vitality when converted`, pointsText(track)],
    ),
    ...view.orders.map(orderField),
    ...eventFields("This turn", view.thisTurn),
    ...eventFields("Last turn", view.lastTurn),
  ];
  return fields.flatMap(([label, text]) => (text ? { label, text } : []));
}
