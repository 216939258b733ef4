import { useState } from "preact/hooks";
import { formatRoll, SIDES } from "../../../rules/dice";
import { armorOf } from "../../../rules/melee/armor";
import { AUTOMATIC } from "../../../rules/melee/attack";
import { STANDARD_RULES } from "../../../rules/melee/editions";
import { ELEPHANT } from "../../../rules/melee/elephant";
import { AWARDS, POINT_COST } from "../../../rules/melee/experience";
import { newFigure } from "../../../rules/melee/kit";
import { SAVING_DICE, savingChance } from "../../../rules/melee/saving";
import { MAX_BOUGHT } from "../../../rules/melee/schema";
import { CLOSE_DAGGER_DAMAGE } from "../../../rules/melee/weapons";
import { fallsAt, reelsAt } from "../../../rules/melee/wounds";
import { formatChance } from "../../../rules/odds";
import { Card, Fold } from "../../../ui/Card";
import { RulesTable, Rulings, Unconfirmed } from "../../../ui/reference";
import { BARE_HANDS } from "../setup/gear";
import { figuresFor } from "./figures";
import { GearTables } from "./GearTables";
import { OnAMap } from "./OnAMap";
import { EditionChoice, Points } from "./parts";
import { RULINGS } from "./rulings";

const SAVING_COLUMNS = [2, 3, 4, 5];
const SAVING_ROWS = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

const span = (from: number, to: number) => (from === to ? String(from) : `${from}–${to}`);

function automaticRows(legacy: boolean) {
  const columns = ([3, 4] as const).map((dice) => {
    const at = AUTOMATIC[dice];
    const criticals = legacy || dice === 3;
    return [
      criticals ? at.triple : "–",
      criticals ? at.double : "–",
      span(dice, at.hits),
      `${at.misses}+`,
      span(at.drops, at.breaks - 1),
      span(at.breaks, dice * SIDES),
    ];
  });
  return [
    "Triple damage",
    "Double damage",
    "Always hits",
    "Always misses",
    "Drops the weapon",
    "Breaks the weapon",
  ].map((effect, row) => [effect, ...columns.map((column) => column[row])]);
}

export function Page() {
  const [rules, setRules] = useState(STANDARD_RULES);
  const legacy = rules.edition === "legacy";
  const { man, giant, unconsciousAt, fallDamage, kneelingCover, sheet, attack } = figuresFor(rules);
  const elephant = newFigure("elephant", rules);
  const hide = armorOf(elephant.armor, rules);
  return (
    <div class="columns">
      <div class="stack">
        <EditionChoice rules={rules} onChange={setRules} />
        <Card title="An attack">
          <p>
            Roll 3d, or 4d if the foe defends against a strike or dodges a throw or shot. The number needed,
            or less, hits. Some totals decide the matter by themselves:
          </p>
          <RulesTable
            caption="Automatic results"
            head={["Result", "3d", "4d"]}
            rows={automaticRows(legacy)}
          />
          <p>
            Roll the damage. In or against a charge, a pole weapon{" "}
            {legacy ? "rolls one more die" : "doubles it"}. Apply any double or triple, then subtract armour
            and shield.
          </p>
          <p>
            When a stone tip hits metal and does no harm, roll 1d against the armour table to see if it
            breaks.
          </p>
        </Card>
        <Fold title="The number needed">
          <p>The sheet’s adjDX is DX, less the cost of armour and shield, with these:</p>
          <RulesTable caption="Adjusted DX" head={["On the sheet", "DX"]} rows={sheet} />
          <RulesTable
            caption="Attack modifiers"
            head={["For one attack", "DX"]}
            rows={[
              ...attack,
              [
                <>
                  Shot at a foe kneeling behind a body <Unconfirmed />
                </>,
                kneelingCover,
              ],
            ]}
          />
          <small>The unconfirmed number can be changed under House rules on a sheet.</small>
        </Fold>
        <Fold title="Turns and wounds">
          <Points
            points={[
              "The highest adjDX acts first, and a die settles ties. Nobody can defend with a missile weapon ready.",
              `Hits come off ST. A figure is unconscious at ST ${unconsciousAt}, and dead below it.`,
              `${reelsAt(man)} hits in one turn leave him reeling, and ${fallsAt(man)} knock him down too. From ST ${giant.st} up, it takes ${reelsAt(giant)} and ${fallsAt(giant)}.`,
              "Whoever wounds a foe with a strike, and takes no hits from anyone in that turn, may force that foe back. Shots and throws push nobody.",
              `Going hand to hand drops the ready shield, and any ready weapon but a dagger. A dagger then does ${formatRoll(CLOSE_DAGGER_DAMAGE)}. Bare hands, by the foe’s ST: ${BARE_HANDS}.`,
            ]}
          />
        </Fold>
        <Fold title="Saving rolls">
          <p>Roll {SAVING_DICE}d, or as many dice as the table says, at or under adjDX, DX or ST.</p>
          <RulesTable
            caption="Chance of a saving roll"
            head={["Score", ...SAVING_COLUMNS.map((dice) => `${dice}d`)]}
            rows={SAVING_ROWS.map((score) => [
              score,
              ...SAVING_COLUMNS.map((dice) => formatChance(savingChance(score, dice))),
            ])}
          />
        </Fold>
        <Fold title="Pikes">
          <Points
            points={[
              "A pike or lance can be held out by any of its extra hexes. It engages, charges and meets a charge at that distance.",
              "If a foe closes in while it is held out, the pikeman must choke up, and his next strike with it suffers.",
              "In a phalanx, rear ranks strike past those in front, and their pikes hinder anyone who strikes at the front rank.",
              "In an Assyrian pair, the archer shoots freely over a kneeling pikeman, whose wicker shield covers both. To a shot, the pikeman is prone behind a body and the archer kneels behind one. The pikeman must stand to do more than strike or turn to a front hex.",
            ]}
          />
        </Fold>
        <OnAMap />
        <Fold title="The war elephant">
          <Points
            points={[
              `ST ${elephant.st}, DX ${elephant.dx}, IQ ${ELEPHANT.iq}, MA ${hide.ma}. It fills ${ELEPHANT.hexes} hexes, and its hide stops ${hide.stops}. With miniatures, engaging and knocking over are left to the table, by the rules of Wizard.`,
              `Its crew of ${elephant.crew?.length} can be hit only by shots, flyers, and adjacent pikes and lances. Only flyers can grapple them.`,
              `A rider falls if he is forced back, takes ${fallsAt(man)} hits in a turn, or the elephant goes down. Unless he makes adjDX on 3d he takes ${fallDamage}, and armour is no help.`,
            ]}
          />
        </Fold>
      </div>
      <div class="stack">
        <GearTables rules={rules} />
        <Fold title="New figures and experience">
          <p>
            A new human shares {man.st + man.dx} points between ST and DX, and carries two weapons and a
            dagger; a shield counts as a weapon. The sheet notes any departure, and allows it.
          </p>
          <RulesTable
            caption="Experience"
            head={["Experience for", "Points"]}
            rows={AWARDS.map(({ label, points }) => [label, points])}
          />
          <p>
            {POINT_COST} experience buys a point of ST or DX, up to {MAX_BOUGHT} in all.
          </p>
        </Fold>
        <Rulings rulings={RULINGS} />
      </div>
    </div>
  );
}
