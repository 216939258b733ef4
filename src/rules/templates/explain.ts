import { type Derived, type Term, term } from "../derived";
import { rowTitle } from "./changes";
import { evaluate } from "./formula/evaluate";
import { type Node, PRECEDENCE, parseFormula } from "./formula/parse";
import { asNumber, asSwitch, formatValue, settled } from "./formula/values";
import type { Frames, Reading } from "./reading";
import type { Formula } from "./template";

const SIGNS: Record<string, string> = { "*": "×", "/": "÷", "-": "−", "!=": "≠", "<=": "≤", ">=": "≥" };

type Named = (name: Extract<Node, { is: "name" }>) => string;

/** A formula as people write arithmetic, with each name as `named` gives it. */
function inWords(node: Node, named: Named, least = 0): string {
  if (node.is === "name") return named(node);
  if (node.is === "value")
    return typeof node.value === "string" ? `“${node.value}”` : formatValue(node.value);
  if (node.is === "call") return `${node.name}(${node.args.map((arg) => inWords(arg, named)).join(", ")})`;
  if (node.is === "sign")
    return (node.sign === "not" ? "not " : (SIGNS[node.sign] ?? "")) + inWords(node.of, named, Infinity);
  const rank = PRECEDENCE[node.operator];
  const words = `${inWords(node.left, named, rank)} ${SIGNS[node.operator] ?? node.operator} ${inWords(node.right, named, rank + 1)}`;
  return rank < least ? `(${words})` : words;
}

/** `labels` are those of a button's own names, by key. */
export type Where = { reading: Reading; frames: Frames; labels?: ReadonlyMap<string, string> };

const labelOf =
  ({ reading: { names }, labels }: Where): Named =>
  ({ key, name }) =>
    labels?.get(key) ?? names.fields.get(key)?.field.label ?? names.tables.get(key)?.label ?? name;

/** A name with its value, where it has one here. */
const withItsValue =
  (where: Where): Named =>
  (name) => {
    const { value } = where.reading.attempt(() => evaluate(name, where.reading.scope(where.frames)));
    return value === undefined ? labelOf(where)(name) : `${labelOf(where)(name)} ${formatValue(value)}`;
  };

function termsOf(node: Node, where: Where, sign = 1): Term[] {
  const { reading, frames } = where;
  if (node.is === "pair" && (node.operator === "+" || node.operator === "-"))
    return [
      ...termsOf(node.left, where, sign),
      ...termsOf(node.right, where, node.operator === "-" ? -sign : sign),
    ];
  const amount = (of: Node, scope = reading.scope(frames)) => settled(sign * asNumber(evaluate(of, scope)));
  const [source, each, test] = node.is === "call" && node.name === "sum" ? node.args : [];
  if (source?.is === "name" && each && reading.names.fields.has(source.key))
    return reading.framesIn(source, frames).flatMap((row) => {
      const scope = reading.scope([row, ...frames], frames);
      return "list" in row && (!test || asSwitch(evaluate(test, scope)))
        ? term(rowTitle(row), amount(each, scope))
        : [];
    });
  const label = node.is === "name" ? labelOf(where)(node) : inWords(node, withItsValue(where));
  return [term(node.is === "value" ? "Base" : label, amount(node))];
}

/** A number as the sum of its terms. It throws a `Fault` as the formula would. */
export function derivedOf(formula: Formula, where: Where): Derived {
  const value = where.reading.number(formula, where.frames);
  return { value, terms: termsOf(parseFormula(formula), where) };
}

/** A formula with the labels and values of its names: "floor((Strength 15 − 10) ÷ 2)". */
export const workingOf = (formula: Formula, where: Where) =>
  inWords(parseFormula(formula), withItsValue(where));
