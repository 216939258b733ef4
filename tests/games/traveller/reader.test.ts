import { expect, test } from "vitest";
import { reader } from "../../../src/games/traveller/text/reader";

const first = (text) => reader.read(text).value[0];
const row = (found, label, value = found.value) => found.rowsOf(value).find((each) => each.label === label);

test("marks what was not found, what is a default and what went to the notes", () => {
  const found = first("UPP: 777777\nAge: 18\nCash: plenty");
  expect(Object.fromEntries(found.rowsOf(found.value).map(({ label, mark }) => [label, mark]))).toEqual({
    Name: "not found",
    UPP: undefined,
    Age: undefined,
    Terms: "default",
    Credits: "in the notes",
    "Psionic rating": "not found",
    Skills: "not found",
    Notes: "in the notes",
  });
});

test.each([
  ["Name", " Ana  Teal ", "Ana Teal", "x".repeat(121)],
  ["UPP", "68a9b7", "68A9B7", "68A9B"],
  ["Age", "34", "34", "old"],
  ["Terms", "4", "4", "100"],
  ["Credits", "12 000", "12,000", "-1"],
  ["Psionic rating", "9", "9", "16"],
])("%s can be corrected, and then has no mark", (label, typed, text, bad) => {
  const found = first("777777");
  const { correct } = row(found, label);
  const after = row(found, label, correct(found.value, typed).value);
  expect([after.text, after.mark]).toEqual([text, undefined]);
  expect(correct(found.value, bad).ok).toBe(false);
});

test("a rating can be taken away", () => {
  const found = first("Ana 777777-9");
  expect(row(found, "Psionic rating").correct(found.value, "").value.rating).toBe(null);
});

test("names a character that cannot be read", () => {
  expect(first("Name: Ben\nUPP: 7A787")).toEqual({
    name: "Ben",
    source: "Name: Ben\nUPP: 7A787",
    problem: expect.stringMatching(/7A787.*has 5/),
  });
});

test("claims Traveller text, even unreadable, above a Melee figure or chat", () => {
  const claims = [
    reader.sample,
    "Ben, UPP 7A787",
    "Name: Ulf\nST 12 DX 12 IQ 8\nBroadsword",
    "Bring dice.",
  ].map(reader.claim);
  expect(claims).toEqual([1, 0.5, 0.1, 0]);
});
