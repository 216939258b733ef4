import { parseCharacters } from "../../../src/rules/traveller/text/paste";
import { formatUpp } from "../../../src/rules/traveller/upp";

export const adapters = {
  "traveller.paste": ({ text }) => {
    const parsed = parseCharacters(text);
    return {
      characters: (parsed.ok ? parsed.value : []).map((psion) => ({
        ...psion,
        upp: formatUpp(psion.characteristics),
        skills: psion.skills.map(({ name, level }) => [name, level]),
      })),
    };
  },
};
