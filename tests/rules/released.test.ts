// Other programs import release 1's rules by these paths and names. The list is frozen: never make it again.
import { expect, test } from "vitest";
import released from "../fixtures/release-1-exports.json";
import { describeExports, requiredArguments } from "./exports";

const FOLDER = "../../src/rules/";
const modules = Object.entries(import.meta.glob("../../src/rules/**/*.ts", { eager: true }));
const today = describeExports(
  new URL(FOLDER, import.meta.url),
  modules.map(([path, exports]) => [path.slice(FOLDER.length), exports]),
);

function breaks(was: string, now = "gone") {
  const [[oldType, oldCount], [type, count]] = [was.split("/"), now.split("/")];
  return type !== oldType || Number(count) > Number(oldCount);
}

test("every export of release 1's rules is at its path, of its type, and needs no more arguments", () => {
  const broken = Object.entries(released).flatMap(([path, exports]) =>
    Object.entries(exports)
      .filter(([name, was]) => !today[path] || breaks(was, today[path][name]))
      .map(([name, was]) => `${path}: ${name} was ${was}, and is ${today[path]?.[name] ?? "gone"}`),
  );
  expect(broken).toEqual([]);
});

test.each([
  ["function/2", undefined, true],
  ["function/2", "function/3", true],
  ["array", "object", true],
  ["function/2", "function/1", false],
  ["number", "number", false],
])("%s becoming %s is a break: %s", (was, now, expected) => expect(breaks(was, now)).toBe(expected));

test("optional, default and rest arguments are not required", () => {
  const source = `
    export const one = (a: number, b?: string, ...c: number[]) => a;
    export function* two(a: number, { b }: B, c = 1) {}`;
  expect([...requiredArguments(source)]).toEqual([
    ["one", 1],
    ["two", 2],
  ]);
});
