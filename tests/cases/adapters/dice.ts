import { parseRoll } from "../../../src/rules/dice";

export const adapters = {
  "dice.notation": ({ text }) => {
    const parsed = parseRoll(text);
    return { roll: parsed.ok ? parsed.value : null };
  },
};
