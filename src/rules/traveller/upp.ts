import type { Procedure } from "../procedure";
import { headed, type Report, report } from "../report";
import { accept, type Parsed, reject, tidy } from "../text";
import { CHARACTERISTICS, type Characteristics, characteristicName, DIGITS } from "./characteristics";
import type { Psion } from "./schema";

export {
  CHARACTERISTICS,
  type Characteristic,
  type Characteristics,
  characteristicName,
  DIGITS,
  MAX_DIGIT,
} from "./characteristics";

const MAX_TEXT = 100;

export const formatUpp = (values: Characteristics) =>
  CHARACTERISTICS.map((id) => DIGITS[values[id]]).join("");

/** Reads a UPP as people write it: `687B9C`, `687 b9c`, `UPP: 6-8-7-B-9-C`. */
export function parseUpp(text: string): Parsed<Characteristics> {
  if (text.length > MAX_TEXT) return reject("That is too long for a UPP.");
  const digits = [
    ...tidy(text)
      .toUpperCase()
      .replace(/^UPP(:| (?=.{6}))/, "")
      .replace(/[ ,-]/g, ""),
  ];
  const stray = digits.find((digit) => !DIGITS.includes(digit));
  if (stray) return reject(`A UPP has no “${stray}”: use 0–9, then A–Z less I and O.`);
  if (digits.length !== CHARACTERISTICS.length)
    return reject(`A UPP has six digits, like 687B9C (A is 10). This has ${digits.length}.`);
  return accept(
    Object.fromEntries(
      digits.map((digit, at) => [CHARACTERISTICS[at], DIGITS.indexOf(digit)]),
    ) as Characteristics,
  );
}

export function* rollCharacteristics(psion: Psion): Procedure<Report<Psion>> {
  const characteristics = { ...psion.characteristics };
  for (const id of CHARACTERISTICS) characteristics[id] = yield { dice: 2, why: characteristicName(id) };
  const rolls = CHARACTERISTICS.map((id) => `${characteristicName(id)} ${characteristics[id]}`);
  const made = report(
    { ...psion, characteristics },
    `UPP ${formatUpp(characteristics)}: rolled ${rolls.join(", ")}.`,
  );
  const best = CHARACTERISTICS.reduce((one, other) =>
    characteristics[other] > characteristics[one] ? other : one,
  );
  return headed(
    made,
    `UPP ${formatUpp(characteristics)}`,
    `Best: ${characteristicName(best)} ${characteristics[best]}`,
  );
}

export const TITLES = ["Knight", "Baron", "Marquis", "Count", "Duke"];
export const KNIGHT = 11;

/** The noble title of a Social Standing from B to F. */
export const titleOf = ({ social }: Characteristics): string | undefined => TITLES[social - KNIGHT];
