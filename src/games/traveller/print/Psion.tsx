import { conditionOf } from "../../../rules/traveller/character/condition";
import "./print.css";
import { useState } from "preact/hooks";
import { capitalise } from "../../../rules/text";
import { BELT_KG, formatKg, loadKg, weightOf } from "../../../rules/traveller/character/load";
import { formatCredits, formatItem } from "../../../rules/traveller/character/possessions";
import { currentOf, isPhysical } from "../../../rules/traveller/character/wounds";
import { powerFor } from "../../../rules/traveller/powers";
import { newPsion, type Psion, type Rules } from "../../../rules/traveller/schema";
import { levelOf, talentsUnder } from "../../../rules/traveller/talents";
import { CHARACTERISTICS, characteristicName, formatUpp } from "../../../rules/traveller/upp";
import { pointsInAll, pointsOf } from "../../../rules/traveller/uses/points";
import { Choice } from "../../../ui/choices";
import { Box, Paper, PaperOptions } from "../../../ui/paper";
import { Heading, PaperNotes, Ruled } from "../../../ui/ruled";
import { Arms } from "./Arms";
import { Costs } from "./Costs";

const RULES = { burke: "Burke’s rules", book3: "Book 3 rules" };
const LIST_ROWS = 6;

const gearRows = (psion: Psion) => [
  ...psion.gear.map((item) => [
    formatItem(item) + (item.price === undefined ? "" : `, ${formatCredits(item.price)}`),
    formatKg(weightOf(item)),
  ]),
  ...(psion.belt
    ? [
        [
          `Zentag belt: ${psion.belt.mode}, charge ${psion.azhanti ? `${psion.belt.factors ?? 0} factors` : psion.belt.charge}`,
          formatKg(BELT_KG),
        ],
      ]
    : []),
  ...psion.devices.map(({ name, kind, power, points, worn }) => {
    const gives = [kind !== "points" && powerFor(psion, power).name, kind !== "power" && `${points} points`];
    return [`${name || "Device"}: ${[...gives, !worn && "not worn"].filter(Boolean).join(", ")}`];
  }),
];

function Sheet({ psion, rules }: { psion?: Psion; rules: Rules }) {
  const examined = psion?.rating === null ? undefined : psion;
  const inUse = [
    ...(psion?.running.map(({ name }) => name) ?? []),
    psion?.drug && `${capitalise(psion.drug.kind)} drug`,
    psion?.artificialShield && "Artificial shield",
  ];
  return (
    <Paper class="ruled-sheet">
      <Heading title="Traveller psion" aside={RULES[rules]} />
      <div class="ruled-boxes psi-paper-who">
        <Box label="Name" value={psion?.name} />
        <Box label="UPP" value={psion && formatUpp(psion.characteristics)} />
        <Box label="Age, terms" value={psion && `${psion.age}, ${psion.terms}`} />
        <Box label="Career" value={psion?.career} />
        <Box label="Rank" value={psion?.rank} />
        <Box label="Credits" value={psion && formatCredits(psion.credits)} />
      </div>
      <Ruled
        class="psi-paper-scores"
        head={[
          psion ? capitalise(conditionOf(psion)) : "Characteristics",
          ...CHARACTERISTICS.map(characteristicName),
        ]}
        rows={[
          ["Unwounded", ...CHARACTERISTICS.map((id) => psion?.characteristics[id])],
          ["Wounds", ...CHARACTERISTICS.map((id) => (isPhysical(id) ? psion?.wounds[id] || "" : "–"))],
          ["Now", ...CHARACTERISTICS.map((id) => psion && currentOf(psion, id).value)],
        ]}
      />
      <div class="psi-paper-pair">
        <Ruled
          head={["Skill", "Level"]}
          rows={psion?.skills.map(({ name, level }) => [name, level])}
          least={LIST_ROWS}
        />
        <Ruled
          head={[psion ? `Gear, ${formatKg(loadKg(psion))} in all` : "Gear", "Weight"]}
          rows={psion && gearRows(psion)}
          least={LIST_ROWS}
        />
      </div>
      <Arms psion={psion} />
      <div class="ruled-boxes ruled-lead">
        <Box label="Powers running, drugs and shields" value={inUse.filter(Boolean).join(", ")} />
        <Box label="Psionic rating" value={psion && (psion.rating ?? "Not examined")} />
        <Box
          label="Points free"
          value={examined && `${Math.max(0, pointsOf(examined).value)} of ${pointsInAll(examined)}`}
        />
      </div>
      <div class="ruled-boxes">
        {talentsUnder(rules).map((talent) => (
          <Box key={talent} label={capitalise(talent)} value={(psion && levelOf(psion, talent)) || ""} />
        ))}
      </div>
      <Costs psion={psion ?? { ...newPsion(), rules }} />
      <PaperNotes text={psion?.notes} />
    </Paper>
  );
}

export function Blank() {
  const [rules, setRules] = useState<Rules>("burke");
  const options = (["burke", "book3"] as const).map((value) => ({ value, label: RULES[value] }));
  return (
    <>
      <PaperOptions>
        <Choice label="Rules" value={rules} options={options} onChange={setRules} />
      </PaperOptions>
      <Sheet rules={rules} />
    </>
  );
}

export const Print = ({ value }: { value: Psion }) => <Sheet psion={value} rules={value.rules} />;
