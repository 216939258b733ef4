import { parseFigures } from "../../../src/rules/melee/text/paste";

const idOf = (gear) => (typeof gear === "string" ? gear : "custom");

export const adapters = {
  "melee.paste": ({ text }) => {
    const parsed = parseFigures(text);
    const warriors = (parsed.ok ? parsed.value : []).flatMap(({ reading }) =>
      reading.ok ? [reading.value.warrior] : [],
    );
    return {
      figures: warriors.map((warrior) => ({
        ...warrior,
        armor: idOf(warrior.armor),
        shield: idOf(warrior.shield),
        weapons: warrior.weapons.map(({ id }) => id),
      })),
    };
  },
};
