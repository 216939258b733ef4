// A template as a JSON file.
import type * as z from "zod/mini";
import { accept, listOf, type Parsed, reject, unsigned } from "../text";
import { LIMITS } from "./limits";
import { own } from "./sheet";
import { type Template, templateSchema } from "./template";

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json => typeof value === "object" && value !== null;

const SORTS: Record<string, string> = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list in [ ]",
};

const quoted = (word: unknown) => `“${String(word).slice(0, LIMITS.id)}”`;

function causeOf(issue: z.core.$ZodIssue, value: unknown): string {
  if (value === undefined) return "is missing";
  switch (issue.code) {
    case "unrecognized_keys":
      return `has ${quoted(issue.keys[0])}, which does not belong there`;
    case "invalid_type":
      return `must be ${SORTS[issue.expected] ?? "a group in { }"}`;
    case "too_big": {
      const most = unsigned(Number(issue.maximum));
      if (typeof value === "number") return `must be at most ${most}`;
      return `may have at most ${most} ${typeof value === "string" ? "characters" : "entries"}`;
    }
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "above"} ${unsigned(Number(issue.minimum))}`;
    case "invalid_format":
    case "invalid_key":
      return "must be a letter and then only letters, digits or _";
  }
  const { options = [] } = issue as { options?: unknown[] };
  if (value === "list") return "cannot be “list” here, since lists nest only two deep";
  return options.length
    ? `is ${isObject(value) ? "not text" : quoted(value)}, but must be one of ${listOf(options.map(quoted))}`
    : "is not a value that can stand there";
}

/** The place and the cause: "Section “Pack”, field “Gear”: “most” must be a number." */
function describe(issue: z.core.$ZodIssue, json: unknown) {
  if (issue.code === "custom") return issue.message;
  const places: string[] = [];
  let value = json;
  for (const key of issue.path) {
    value = isObject(value) ? own(value, String(key)) : undefined;
    const name =
      isObject(value) && [value.label, value.title, value.id].find((each) => typeof each === "string");
    const what = typeof key === "number" && places.pop()?.replace(/^“|s?”$/g, "");
    places.push(what ? `${what} ${name ? quoted(name) : Number(key) + 1}` : quoted(key));
  }
  const last = places.pop() ?? "it";
  return `In the template, ${places.map((place) => `${place}, `).join("")}${last} ${causeOf(issue, value)}.`;
}

/** The line of a fault in JSON. Browsers give the line, a position, the text from 10 characters before it, or nothing. */
function lineOf(message: string, text: string) {
  const [, around] = /, \.{3}"(.*)"\.* is not/s.exec(message) ?? [];
  const at = around ? text.indexOf(around) + 10 : Number(/position (\d+)/.exec(message)?.[1]);
  return at >= 0 ? text.slice(0, at).split("\n").length : /line (\d+)/.exec(message)?.[1];
}

/** Room for a template of the greatest size that is laid out with spaces. */
export const MOST_FILE = 10 * LIMITS.size;

export function readTemplate(text: string): Parsed<Template> {
  if (/^\s*\{\s*"app":\s*"muster"/.test(text))
    return reject("This is a Muster backup, not a template. Import it from the library.");
  if (text.length > MOST_FILE || text.replace(/\s/g, "").length > LIMITS.size)
    return reject(`A template takes at most ${LIMITS.size / 1000} kB.`);
  if (!text.trim()) return reject("This is empty. Choose a template's JSON file.");
  if (/[\0\ufffd]/.test(text)) return reject("This is not UTF-8 text. Save the template again as UTF-8.");
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    const line = lineOf(String(error), text.trim());
    return reject(
      `This is not valid JSON${line ? ` at line ${line}` : ""}. Look for a comma, a straight quote or a bracket that is missing or extra.`,
    );
  }
  if (!isObject(json) || !("format" in json || "sections" in json))
    return reject("This is not a Muster template. It may be another app's file.");
  if (typeof json.format === "number" && json.format > 1)
    return reject("This template was made by a newer Muster. Update the app to open it.");
  if (json.format !== 1) return reject("A template's “format” must be the number 1.");
  const { data, error } = templateSchema.safeParse(json);
  // A misspelt key also leaves the right one missing, and is the better clue.
  const issue = error?.issues.find(({ code }) => code === "unrecognized_keys") ?? error?.issues[0];
  return issue ? reject(describe(issue, json)) : accept(data as Template);
}

export const writeTemplate = (template: Template) =>
  `${JSON.stringify(template, null, 2).replaceAll("\ufffd", "\\ufffd")}\n`;
