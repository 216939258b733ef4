import { capitalise, listOf, plural } from "../../../rules/text";
import { DOUBTS } from "../../../rules/traveller/combat/doubts";
import type { Doubt } from "../../../rules/traveller/combat/house";
import { findFighter, membersOf, nameOf, sideName } from "../../../rules/traveller/firefight/fighters";
import type { Fighter, Firefight } from "../../../rules/traveller/firefight/schema";
import { type FirefightView, seenFighters } from "../../../rules/traveller/firefight/view";
import { fact, OPEN } from "../../../sheet/facts";
import { field, psionFields } from "../fields";

export const stageOf = ({ round, ended }: Pick<Firefight, "round" | "ended">) =>
  ended ? "Ended" : round ? `Round ${round}` : "Set-up";

/** For the library and the header, so it counts and names only what is in sight. */
export function summaryOf(fight: Firefight) {
  const seen = seenFighters(fight);
  const side = !fight.ended && seen.find(({ fighter }) => fighter.side === fight.surprise?.side)?.side;
  const surprise =
    side && `${side.replace(/^The /, "the ")} ${/[^s]s$/.test(side) ? "have" : "has"} surprise`;
  return `${stageOf(fight)} · ${surprise || plural(seen.length, "fighter")}`;
}

export const firefightFacts = (view: FirefightView) =>
  [
    fact("name", "Name", view.name, OPEN),
    fact("stage", "Stage", stageOf(view), OPEN),
    fact("surprise", "Surprise", view.surprise ?? "", OPEN),
    ...view.fighters.flatMap(({ number, name, side, band, weapon, armor, shielded, state, numbers }) => {
      const line = (id: string, group: string, text = "", open = true) =>
        fact(id, `Fighter ${number}`, text, { group, open });
      return [
        line("names", "Fighters’ names", name),
        line("side", "Side and band", view.round ? `${side} · band ${band}` : side),
        line("gear", "Weapon and armour", field("", weapon, armor, shielded && "shield belt").text),
        line("state", "Condition", capitalise(state)),
        line(
          "numbers",
          "Characteristics",
          numbers && `${numbers.upp}, now ${numbers.physical.join("/")}`,
          false,
        ),
      ];
    }),
  ].flat();

function fighterFields(fight: Firefight, fighter: Fighter) {
  const { id, sheet, began, round, huddle } = fighter;
  const target = findFighter(fight, fighter.target);
  const touching = fight.fighters.filter((each) => huddle && each.huddle === huddle && each.id !== id);
  const falling = fight.falling.filter(({ on }) => on === id);
  return [
    ...psionFields(sheet),
    field("Played by", fighter.player ? "A player" : "The referee"),
    field(
      "Revealed to the players",
      fighter.revealed ? "Yes" : "Not yet",
      fighter.unrevealedBy === "sheet" && "the sheet is hidden",
    ),
    field("Band", fighter.band),
    field("Touching", ...touching.map(nameOf)),
    field("Cover", fighter.cover),
    field("Began the fight at", Object.values(began).join("/")),
    field("Blows spent", fighter.blowsSpent),
    field(
      "This round",
      `moved ${plural(round.moved, "band")}`,
      round.evades && "evades",
      round.drew && "drew",
      round.acted && "acted",
    ),
    field("Target", target && nameOf(target)),
    field("Stunned until round", fighter.stunnedUntil),
    field("Changed sides from", fighter.turned && sideName(fight, fighter.turned.from)),
    field("Gone", fighter.gone),
    field(
      "Yet to land",
      ...falling.flatMap(({ lots, energy, drops }) => [lots.join("+"), energy && "energy", drops]),
    ),
  ].map(({ label, text }) => ({ label: `${nameOf(fighter)}: ${label}`, text }));
}

export function firefightFields({ record: fight }: FirefightView) {
  if (!fight) return [];
  const { surprise, opening } = fight;
  const doubts: Record<string, Doubt> = Object.assign({}, ...Object.values(DOUBTS));
  return [
    field("Name", fight.name),
    field("Round", fight.round || "Not begun", fight.landed && "wounds have landed", fight.ended && "ended"),
    field(
      "The opening",
      opening?.terrain,
      opening?.range,
      opening?.surprise === null
        ? "no surprise"
        : opening?.surprise && `surprise for ${sideName(fight, opening.surprise)}`,
    ),
    field("Light", fight.light),
    field("Surprise", surprise && sideName(fight, surprise.side), surprise?.noise && "shots heard"),
    ...fight.sides.flatMap(({ id, military, vehicle, leaderFell }) => [
      field(`Fighters of ${sideName(fight, id)}`, listOf(membersOf(fight, id).map(nameOf)) || "No one"),
      field(
        `About ${sideName(fight, id)}`,
        military && "a military unit",
        vehicle && "in a vehicle",
        leaderFell !== undefined && `leader fell in round ${leaderFell}`,
      ),
    ]),
    ...Object.entries(fight.house).map(([key, value]) =>
      field(`House rule: ${doubts[key]?.label ?? "unknown"}`, value),
    ),
    field("Notes", fight.notes),
    ...fight.fighters.flatMap((each) => fighterFields(fight, each)),
  ];
}
