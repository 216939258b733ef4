import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { scripted } from "../../src/rules/procedure";
import { expectMatch } from "./match";

const folder = process.env.RULE_CASES || import.meta.dirname;
const adapters = Object.assign(
  {},
  ...Object.values(import.meta.glob("./adapters/*.ts", { eager: true, import: "adapters" })),
);

function readCases(file) {
  const bytes = readFileSync(join(folder, file));
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  try {
    const cases = JSON.parse(new TextDecoder(encoding).decode(bytes));
    if (!Array.isArray(cases)) throw new Error("it is not a list");
    const broken = cases.findIndex(
      (each) => !each?.rule || !each.given || !Object.keys(each.expect ?? {}).length,
    );
    if (broken >= 0) throw new Error(`case ${broken + 1} lacks its rule, given or expect`);
    return cases;
  } catch (error) {
    throw new Error(`${file} is not a table of cases: ${error.message}`);
  }
}

/** An adapter that needs dice is a generator; one that needs none must be given none. */
function* asProcedure(result) {
  return typeof result?.next === "function" ? yield* result : result;
}

const files = readdirSync(folder).filter((file) => /\.json$/i.test(file));
if (!files.length) throw new Error(`There is no .json file in ${folder}.`);

for (const file of files) {
  describe(file, () => {
    for (const { rule, name, given, dice = [], expect } of readCases(file)) {
      const title = `${rule}: ${name}`;
      const known = Object.hasOwn(adapters, rule);
      // Someone else's cases may cover rules that Muster lacks. In our own, an unknown rule is a slip.
      if (!known && process.env.RULE_CASES) test.todo(title);
      else
        test(title, () => {
          if (!known) throw new Error(`No adapter in tests/cases/adapters has the rule “${rule}”.`);
          expectMatch(scripted(asProcedure(adapters[rule](given)), dice), expect);
        });
    }
  });
}
