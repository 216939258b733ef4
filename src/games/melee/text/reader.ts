import { armorOf, shieldOf } from "../../../rules/melee/armor";
import type { HouseRules } from "../../../rules/melee/editions";
import { peopleOf } from "../../../rules/melee/peoples";
import type { Warrior } from "../../../rules/melee/schema";
import { adjDX, movement } from "../../../rules/melee/stats";
import { armorText, houseRulesText, shieldText, weaponText } from "../../../rules/melee/text/block";
import {
  disagreement,
  NUMBERS,
  type NumberKey,
  type Reading,
  withName,
  withNumber,
} from "../../../rules/melee/text/figure";
import { meleeClaim, parseFigures } from "../../../rules/melee/text/paste";
import { accept, capitalise, unsigned } from "../../../rules/text";
import type { Found, Reader, Row } from "../../../sheet/paste";

function rowsOf(warrior: Warrior, { warrior: read, given, stated }: Reading): Row<Warrior>[] {
  const { name, rules, weapons, notes, crew = [], spareArmor, spareShield } = warrior;
  const number = (key: NumberKey): Row<Warrior> => ({
    label: NUMBERS[key].label,
    text: String(warrior[key]),
    correct: (value, typed) => withNumber(value, key, typed),
  });
  const part = (label: string, text: string, isGiven: boolean): Row<Warrior> => ({
    label,
    text: capitalise(text),
    mark: isGiven ? undefined : "default",
  });
  const spares = [
    spareArmor && armorOf(spareArmor, rules).name,
    spareShield && shieldOf(spareShield).name,
  ].filter(Boolean);
  const rows: (Row<Warrior> | false)[] = [
    { label: "Name", text: name, mark: name ? undefined : "not found", correct: withName },
    ...(Object.keys(NUMBERS) as NumberKey[]).filter((key) => read[key]).map(number),
    {
      label: "adjDX",
      text: disagreement(warrior, "adjDX", stated.adjDX) ?? unsigned(adjDX(warrior, rules).value),
    },
    { label: "MA", text: disagreement(warrior, "ma", stated.ma) ?? unsigned(movement(warrior, rules).value) },
    {
      label: "Weapons",
      text: weapons.map((item) => capitalise(weaponText(warrior, item, rules))).join("\n"),
      mark: weapons.length ? undefined : "not found",
    },
    part("Armour", armorText(warrior, rules), given.armor),
    part("Shield", shieldText(warrior), given.shield),
    spares.length > 0 && { label: "Spare gear", text: spares.join(", ") },
    part("People", peopleOf(warrior.people).name, given.people),
    part("Edition", [rules.edition, houseRulesText(rules)].filter(Boolean).join(", "), given.edition),
    crew.length > 0 && {
      label: "Riders",
      text: crew.map((rider) => `${rider.name}: ST ${rider.st}, DX ${rider.dx}`).join("\n"),
    },
    notes !== "" && { label: "Other text", text: notes, mark: "in the notes" },
  ];
  return rows.filter((row) => row !== false);
}

/** A fight gives its `rules`, which govern whoever joins it. */
export const readerUnder = (rules?: HouseRules): Reader<Warrior> => ({
  kind: "warrior",
  sample: "Hild: ST 12, DX 12. Leather armour, small shield, broadsword.",
  claim: meleeClaim,
  read(text) {
    const figures = parseFigures(text, rules);
    if (!figures.ok) return figures;
    return accept(
      figures.value.map(({ name, source, reading }): Found<Warrior> => {
        if (!reading.ok) return { name, source, problem: reading.error };
        const { warrior, warnings } = reading.value;
        return { name, source, value: warrior, warnings, rowsOf: (value) => rowsOf(value, reading.value) };
      }),
    );
  },
});

export const reader = readerUnder();
