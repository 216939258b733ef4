import { isBlank, noteLine } from "./lines";
import { hasStats, type Signs } from "./signs";
import { LOG, SHIP, TERM } from "./words";

/** How many lines may lie between a name and its characteristics, for the name to end a history. */
const REACH = 5;

const textOf = ({ line }: Signs) => (line.fields?.[0]?.label ? "" : (line.fields?.[0]?.text ?? ""));
const isLogged = (signs: Signs) => LOG.test(textOf(signs)) || TERM.test(textOf(signs));

/** Turns notes, a service history and a generator's log into lines that are kept but not read. */
export function setAsideHistory(all: readonly Signs[]): Signs[] {
  // A remark, and what is told of a ship, end with their paragraph.
  let under: "notes" | "history" | "remark" | "ship" | undefined;
  let given = new Set<string>();

  function resumes(signs: Signs, at: number) {
    const { line, gives, named, mention } = signs;
    if (under === "ship") return hasStats(gives) && !mention;
    if (named === "label") return true;
    if (mention || isLogged(signs)) return false;
    const apart = isBlank(all[at - 1]?.line) || !!line.heading;
    if (named === "beside") return apart || under !== "history" || gives.has("age") || !hasStats(given);
    if (named === "title") {
      const next = all.slice(at + 1, at + 1 + REACH);
      const end = next.findIndex((each) => isLogged(each) || each.named);
      const heads = next
        .slice(0, end < 0 ? REACH : end)
        .some((each) => hasStats(each.gives) && !each.mention);
      return !!line.heading || ((apart || under === "remark") && (heads || gives.has("age")));
    }
    if (hasStats(gives)) return under !== "history" || !hasStats(given);
    const labelled = !!line.fields?.[0]?.label || /^\w+:/.test(textOf(signs));
    const news = gives.size > 0 && [...gives].every((key) => !given.has(key));
    return under !== "history" ? labelled && gives.size > 0 : news && apart && labelled;
  }

  return all.map((signs, at) => {
    const { line, gives, named } = signs;
    const above = all[at - 1];
    const ends = line.heading || (isBlank(line) && !(above && SHIP.test(textOf(above))));
    if (ends && (under === "remark" || under === "ship")) under = undefined;
    if (line.runsOn) under ??= "remark";
    if (!line.fields?.length) return signs;
    if (SHIP.test(textOf(signs))) under = "ship";
    const label = line.fields[0]?.label;
    const aside = { line: noteLine(line.raw.trim()), gives: new Set<string>() };
    const logged = { ...aside, line: { ...aside.line, logged: true } };
    if (label === "notes" || label === "history" || TERM.test(textOf(signs))) {
      under = label === "notes" ? label : "history";
      if (under === "history") return logged;
      return /^\W*notes?\W*$/i.test(line.raw) ? { ...aside, line: { ...line, raw: "", fields: [] } } : aside;
    }
    if (under && resumes(signs, at)) under = undefined;
    if (under && under !== "history") return aside;
    if (under || isLogged(signs)) return logged;
    if (named === "label" || named === "beside" || (named && isBlank(all[at - 1]?.line) && !line.heading))
      given = new Set();
    for (const key of gives) given.add(key);
    return signs;
  });
}
