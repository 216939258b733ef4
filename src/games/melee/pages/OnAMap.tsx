import { type Deed, OPTION_RULES } from "../../../rules/melee/arena/options";
import { plural } from "../../../rules/text";
import { Fold } from "../../../ui/Card";
import { RulesTable } from "../../../ui/reference";
import { Points } from "./parts";

const LIMITS = { all: "MA", half: "½ MA", shift: "A shift" };

const DEEDS: Partial<Record<Deed, string>> = {
  shot: "shoot",
  drop: "kneel or lie",
  ready: "swap weapon or shield",
  "change-weapon": "drop his weapon for another, not a missile one",
  disengage: "step away",
  stand: "rise",
  "pick-up": "take a weapon within a hex",
};

const rowsFor = (engaged?: boolean) =>
  Object.values(OPTION_RULES)
    .filter((rule) => rule.engaged === engaged)
    .map(({ name, limit, allows }) => [
      name,
      typeof limit === "string" ? LIMITS[limit] : limit ? plural(limit, "hex", "hexes") : "No",
      allows.map((deed) => DEEDS[deed] ?? deed).join(" or ") || "nothing",
    ]);

const LISTS = [["Free", false], ["Engaged", true], ["Either"]] as const;

export const OnAMap = () => (
  <Fold title="On a map">
    <p>
      The sides roll a die each, and from the highest down pick when to move. After all have moved come the
      actions, and then forced retreats. A figure in an upright foe’s front or point hex is engaged, and stops
      there. Whether he begins his move engaged decides his options:
    </p>
    {LISTS.map(([list, engaged]) => (
      <RulesTable
        key={list}
        caption={`${list} options`}
        head={[list, "Moves", "Then"]}
        rows={rowsFor(engaged)}
      />
    ))}
    <Points
      points={[
        "A shift is one hex that takes him no farther from anyone who engages him. After a last shot he drops the weapon.",
        "Until he acts, he may change to any option that is now open to him, if he has not moved too far for it.",
        "He charges a foe by moving nearer, unless they began the turn side by side. Under the legacy rules a pole needs three last steps in a straight line, and acts first in or against a charge.",
        "A missile must be rolled past each upright figure on its line. A roll too high to hit him wounds him instead.",
        "A pike held out strikes only at the three hexes round its tip, and at none with an upright foe on its shaft. One whom only points engage may move or charge straight in on a bearer.",
        "In place of a strike, he may go hand to hand with a neighbour who is down, slower or facing away. A 5 or 6 keeps him out.",
        "It takes two to engage an elephant. Its last step may shove aside foes with less ST in all.",
      ]}
    />
  </Fold>
);
