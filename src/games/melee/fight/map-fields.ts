// The map and a turn's movement in words, for an import's preview.
import { COMPASS, type Fight, type Fighter, type Move, type Spot } from "../../../rules/melee/fight/schema";
import { sideName } from "../../../rules/melee/fight/sides";
import { plural } from "../../../rules/text";
import { fieldsFrom, hexText } from "../fields";
import { dotted } from "../setup/gear";

const spotText = (spot?: Spot) => spot && `${hexText(spot.at)}, facing ${COMPASS[spot.facing]}`;

type Called = (id?: number) => string | number | undefined;

const moveText = ({ steps, cost, shift, straight, charged, done }: Move, called: Called) =>
  dotted(
    `${plural(steps, "hex", "hexes")} for ${cost} MA`,
    shift && "a shift",
    straight && "straight",
    charged.length && `charged ${charged.map(called).join(", ")}`,
    done && "done",
  );

export const placeFields = (fighter: Fighter, called: Called) =>
  fieldsFrom({
    "On the map": spotText(fighter.spot),
    "Began the turn": spotText(fighter.began),
    Option: fighter.option?.replace("-", " "),
    Moved: fighter.move && moveText(fighter.move, called),
    "Acts first": fighter.first,
    "Hand to hand with": called(fighter.grapples),
    "Fell from": fighter.fell && hexText(fighter.fell),
    "His shield lies in": fighter.shieldLies && hexText(fighter.shieldLies),
  });

export function groundFields(fight: Fight) {
  const { arena, sides, initiative } = fight;
  const named = (ids: number[] = []) => ids.map((id) => sideName(fight, id)).join(", ");
  return fieldsFrom({
    Played: arena ? `on a map ${2 * arena.radius + 1} hexes across` : "with miniatures",
    "Played by the app": named(sides.flatMap(({ id, byApp }) => (byApp ? id : []))),
    Initiative: named(initiative?.ranking),
    "Initiative dice": initiative?.rolls?.join("; "),
    "Places in the moving order": initiative?.places.map((place) => place + 1).join(", "),
    "Have moved": named(initiative?.moved),
  });
}
