import { CAREER_RULINGS } from "../../../rules/traveller/career/house";
import { AZHANTI } from "../../../rules/traveller/character/azhanti";
import { DIGITS, KNIGHT, TITLES } from "../../../rules/traveller/upp";
import { COMBAT_RULINGS, CombatRules } from "./CombatRules";
import "../look.css";
import { useState } from "preact/hooks";
import { signed } from "../../../rules/text";
import { BELT_KG, BURDENS } from "../../../rules/traveller/character/load";
import { BELT_CAPACITY } from "../../../rules/traveller/character/schema";
import { BELT_SHEDS, BELT_TO_HIT, IMPLOSION_DICE, WEAPONS } from "../../../rules/traveller/character/zentag";
import { REBEL_RULINGS } from "../../../rules/traveller/rebels/tables";
import { newPsion, type Rules } from "../../../rules/traveller/schema";
import { Choice } from "../../../ui/choices";
import { RulesTable, Rulings } from "../../../ui/reference";
import { Becoming } from "./Becoming";
import { PowerRules } from "./PowerRules";
import { Topic } from "./parts";
import { RebelRules } from "./RebelRules";
import { RULINGS } from "./rulings";

const CHOICES = [
  { value: "burke", label: "Burke" },
  { value: "book3", label: "Book 3" },
] as const;

export function Page() {
  const [rules, setRules] = useState<Rules>("burke");
  const psion = { ...newPsion(), rules };
  return (
    <div class="columns">
      <div class="stack">
        <Choice label="Psionics" value={rules} options={CHOICES} onChange={setRules} />
        <PowerRules psion={psion} />
      </div>
      <div class="stack">
        <Becoming psion={psion} />
        <Topic
          title="The character"
          points={[
            `The UPP is Strength, Dexterity, Endurance, Intelligence, Education and Social Standing, each 2d. A is ${DIGITS.indexOf("A")}, and I and O are skipped. Social Standing ${DIGITS[KNIGHT]} to ${DIGITS[KNIGHT + TITLES.length - 1]}: ${TITLES.join(", ").toLowerCase()}.`,
            `She carries her Strength in kg freely. Her physical characteristics are ${BURDENS.map(({ times, penalty }) => `${signed(penalty)} up to ${times} times that`).join(", and ")}.`,
            "A fight’s first wound all lands on one physical characteristic, at random. You place later ones a die at a time, and any excess spills over.",
            "With one at 0 she is unconscious, with two seriously wounded, and with three dead.",
          ]}
        />
        <CombatRules />
        <Topic
          title="Zentag gear"
          points={[
            ...WEAPONS.map(({ name, effect }) => `${name}: ${effect}.`),
            `The ${BELT_KG} kg belt is off, shields or floats. Floating gives no cover, and shielding stops her own slug throwers.`,
            `It soaks up ${BELT_CAPACITY} points of energy damage, and loses ${BELT_SHEDS} for each two quiet rounds. Overfilled, it implodes for the excess plus ${IMPLOSION_DICE}d.`,
            `For Azhanti High Lightning, it stores ${AZHANTI.holds} penetration factors, sheds ${AZHANTI.sheds}, and implodes for one hit at the excess and one at ${AZHANTI.secondHit}. A blade adds ${AZHANTI.blade} to the melee factor, and a pike ${AZHANTI.pike}.`,
          ]}
        >
          <RulesTable
            caption="Shield belt"
            head={["Against the belt", "To hit"]}
            rows={BELT_TO_HIT.map(([attack, modifier]) => [attack, signed(modifier)])}
          />
        </Topic>
        <RebelRules />
        <Rulings
          rulings={[
            ...RULINGS,
            ...COMBAT_RULINGS.map((ruling) => `Combat: ${ruling}`),
            ...CAREER_RULINGS.map((ruling) => `Careers: ${ruling}`),
            ...REBEL_RULINGS.map((ruling) => `Rebels: ${ruling}`),
          ]}
        />
      </div>
    </div>
  );
}
