import { type Parsed, parseWhole, reject, tidy } from "../text";
import { MAX_SUM } from "./schema";

const ZEROS: Record<string, number> = { k: 3, m: 6 };
const SUM =
  /^(?:(?<before>[km])?cr\.? ?)?(?<whole>\d+|[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(?<part>\d{1,2}))? ?(?<after>[km])? ?(?:cr|credits?)?$/;

/** A sum as people type it: "1,000", "Cr500", "20k" or "MCr1.5". "1.500" means two things, and is refused. */
export function parseSum(text: string): Parsed<number> {
  const { before, whole, part = "", after } = SUM.exec(tidy(text).toLowerCase())?.groups ?? {};
  if (!whole || (before && after)) return reject("Type a sum with no sign, such as 500, 1,000 or 20k.");
  const zeros = ZEROS[before ?? after ?? ""] ?? 0;
  if (!zeros && Number(part)) return reject("Type a whole number of credits.");
  return parseWhole(whole.replace(/\D/g, "") + (zeros ? part.padEnd(zeros, "0") : ""), 1, MAX_SUM);
}
