import { MAX_NAME } from "../../../rules/fields";
import { accept, type Parsed, parseWhole, reject, tidy, unsigned } from "../../../rules/text";
import { MAX_CREDITS, MAX_TERMS } from "../../../rules/traveller/character/schema";
import { MAX_AGE, type Psion } from "../../../rules/traveller/schema";
import { MAX_RATING } from "../../../rules/traveller/talentList";
import type { Reading } from "../../../rules/traveller/text/character";
import { readCharacters } from "../../../rules/traveller/text/paste";
import { statLines } from "../../../rules/traveller/text/statBlock";
import { formatUpp, parseUpp } from "../../../rules/traveller/upp";
import type { Found, Reader, Row } from "../../../sheet/paste";

const NUMBERS = [
  ["Age", "age", MAX_AGE],
  ["Terms", "terms", MAX_TERMS],
  ["Credits", "credits", MAX_CREDITS],
  ["Psionic rating", "rating", MAX_RATING],
] as const;

const withField = <K extends keyof Psion>(psion: Psion, key: K, parsed: Parsed<Psion[K]>) =>
  parsed.ok ? accept({ ...psion, [key]: parsed.value }) : parsed;

const parseName = (typed: string) =>
  tidy(typed).length > MAX_NAME ? reject(`A name takes at most ${MAX_NAME} letters.`) : accept(tidy(typed));

function rowsOf(psion: Psion, { psion: read, given, noted }: Reading): Row<Psion>[] {
  const numbers = NUMBERS.map(([label, key, most]): Row<Psion> => {
    const value = psion[key];
    const absent = value === null ? "not found" : "default";
    const mark = noted.includes(key) ? "in the notes" : given.includes(key) ? undefined : absent;
    return {
      label,
      text: value === null ? "" : unsigned(value),
      mark: value === read[key] ? mark : undefined,
      correct: (latest, typed) =>
        withField(latest, key, key === "rating" && !tidy(typed) ? accept(null) : parseWhole(typed, 0, most)),
    };
  });
  const rows: Row<Psion>[] = [
    {
      label: "Name",
      text: psion.name,
      mark: psion.name ? undefined : "not found",
      correct: (latest, typed) => withField(latest, "name", parseName(typed)),
    },
    {
      label: "UPP",
      text: formatUpp(psion.characteristics),
      correct: (latest, typed) => withField(latest, "characteristics", parseUpp(typed)),
    },
    ...numbers,
  ];
  const others = statLines(psion)
    .map(([label = "", text = ""]): Row<Psion> => ({ label, text }))
    .filter(({ label }) => !rows.some((row) => row.label === label));
  if (!psion.skills.length)
    others.push({ label: "Skills", text: "", mark: noted.includes("skills") ? "in the notes" : "not found" });
  if (psion.notes) others.push({ label: "Notes", text: psion.notes, mark: "in the notes" });
  return [...rows, ...others];
}

function foundOf(reading: Reading): Found<Psion> {
  const { psion, problem, warnings, source } = reading;
  const name = psion.name.trim() || "Unnamed traveller";
  return problem
    ? { name, source, problem }
    : { name, source, value: psion, warnings, rowsOf: (value) => rowsOf(value, reading) };
}

/** Words of this game alone, by which a text that cannot be read still gets this game's reasons. */
const TELLING = /\b(?:upp|\d terms?|terms ?:|cr ?\d+|edu|education|soc|social standing)\b/i;

export const reader: Reader<Psion> = {
  kind: "psion",
  sample: "Scout Mira Holt 68A9B7 Age 30 3 terms Cr8,000\nPilot-2, Vacc Suit-1",
  claim(text) {
    const readings = readCharacters(text);
    const telling = TELLING.test(text);
    if (readings.ok && readings.value.some(({ problem }) => !problem)) return telling ? 1 : 0.7;
    if (telling) return 0.5;
    return readings.ok || /^That is \d/.test(readings.error) ? 0.1 : 0;
  },
  read(text) {
    const readings = readCharacters(text);
    return readings.ok ? accept(readings.value.map(foundOf)) : readings;
  },
};
