import fc from "fast-check";
import { expect, test } from "vitest";
import { rejoin, separate } from "../../service-worker/streams";

const HOLE = "$".concat("{e}");

test("imports, words and short names are set apart from the code", () => {
  const code = `import{Ab}from"./x.js";var B=(e,t)=>\`Take ${HOLE} hits\`+t;`;
  expect(separate(code).split("\0").slice(1)).toEqual([
    'import{Ab}from"./x.js";',
    "Take \x02 hits",
    "B",
    "etet",
  ]);
});

test("any text comes back as it was", () => {
  const pieces = [
    'import{a}from"b";',
    "`",
    HOLE,
    "{",
    "}",
    " ",
    "a",
    "ab",
    "A",
    "(",
    "function ",
    "$&",
    "é",
    "🎲",
    "\n",
    "=",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((each) => each.join(""));
  fc.assert(
    fc.property(texts, (text) => rejoin(Buffer.from(separate(text)).toString()) === text),
    { seed: 1, numRuns: 2000 },
  );
});

test("text that holds a mark is refused", () => {
  expect(() => separate("a\x02b")).toThrow(/control character/);
});
