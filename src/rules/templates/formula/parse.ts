import jsep from "jsep";
import { LIMITS } from "../limits";
import { type Formula, keyOf, type Scalar } from "../template";
import { Fault, settled } from "./values";

/** All that a formula can be. Whatever else the parser knows is refused. */
export type Node =
  | { is: "value"; value: Scalar }
  /** An `outer` name is written `this.name`. It passes over the rows that a function is going through. */
  | { is: "name"; name: string; key: string; outer?: boolean }
  | { is: "sign"; sign: Sign; of: Node }
  | { is: "pair"; operator: Operator; left: Node; right: Node }
  | { is: "call"; name: string; args: Node[] };

export const PRECEDENCE = {
  or: 1,
  and: 2,
  "=": 6,
  "!=": 6,
  "<": 7,
  ">": 7,
  "<=": 7,
  ">=": 7,
  "+": 9,
  "-": 9,
  "*": 10,
  "/": 10,
} as const;

export type Operator = keyof typeof PRECEDENCE;
type Sign = "-" | "+" | "not";

for (const operator of ["or", "and", "="] as const) jsep.addBinaryOp(operator, PRECEDENCE[operator]);
jsep.addUnaryOp("not");

const SPELLINGS: Record<string, string> = {
  "×": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
  "<>": "!=",
  "==": "=",
  "&&": " and ",
  "||": " or ",
};

// Full NFKC would turn 3² into 32, and 1½ into 11⁄2.
const evened = (code: string) =>
  code
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s/g, " ")
    .replace(/[×÷≤≥≠]|<>|==|&&|\|\|/g, (sign) => SPELLINGS[sign] ?? sign)
    .replace(/(?<![\p{L}\p{N}_])(and|or|not|true|false|this)(?![\p{L}\p{N}_])/giu, keyOf);

/** Evens out what keyboards vary, and leaves quoted text as it is. */
const tidied = (text: string) =>
  text
    .split(/(["“”„][^"“”„]*["“”]|['‘’][^'‘’]*['‘’])/)
    .map((part, at) => (at % 2 ? JSON.stringify(part.slice(1, -1)) : evened(part)))
    .join("");

const DICE = "A formula throws no dice. Give a button a step that rolls them.";
const UNQUOTED = /"(\\.|[^"\\])*"/g;

function nodeOf(parsed: jsep.Expression, depth: number): Node {
  if (depth > LIMITS.depth) throw new Fault(`The formula is more than ${LIMITS.depth} parts deep.`);
  const inner = (part: jsep.Expression) => nodeOf(part, depth + 1);
  const named = (name: string) => ({ is: "name", name, key: keyOf(name) }) as const;
  const node = parsed as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      if (node.value === null || node.value instanceof RegExp) break;
      if (/^0\d/.test(node.raw))
        throw new Fault(`Write a number with no commas or leading zeros, or put “${node.raw}” in quotes.`);
      return { is: "value", value: typeof node.value === "number" ? settled(node.value) : node.value };
    case "Identifier":
      return named(node.name);
    case "MemberExpression":
      if (node.computed || node.object.type !== "ThisExpression") break;
      return { ...named(String(node.property.name)), outer: true };
    case "UnaryExpression":
      if (node.operator === "~") break;
      return {
        is: "sign",
        sign: node.operator === "!" ? "not" : (node.operator as Sign),
        of: inner(node.argument),
      };
    case "BinaryExpression":
      if (!Object.hasOwn(PRECEDENCE, node.operator))
        throw new Fault(`A formula has no sign “${node.operator}”.`);
      return {
        is: "pair",
        operator: node.operator as Operator,
        left: inner(node.left),
        right: inner(node.right),
      };
    case "CallExpression":
      if (node.callee.type !== "Identifier") break;
      return { is: "call", name: keyOf(String(node.callee.name)), args: node.arguments.map(inner) };
    case "Compound":
    case "SequenceExpression":
      throw new Fault("Two parts have no sign between them, such as + or ×. A number has no commas.");
  }
  throw new Fault("A formula has only numbers, quoted text, names, signs and functions.");
}

function read(text: string): Node | Fault {
  const code = tidied(text);
  if (!code.trim()) return new Fault("The formula is empty.");
  if (/(?<![\p{L}\p{N}_])\d+d\d*(?![\p{L}_])/iu.test(code.replace(UNQUOTED, ""))) return new Fault(DICE);
  try {
    return nodeOf(jsep(code), 0);
  } catch (error) {
    if (error instanceof Fault) return error;
    const { description = "" } = error as { description?: string };
    return new Fault(
      `The formula cannot be read. ${description.replace(/Expected expression/, "Something is missing")}.`,
    );
  }
}

const MOST_KEPT = 5000;
const kept = new Map<string, Node | Fault>();

/** Throws a `Fault` for what is no formula. */
export function parseFormula(formula: Formula): Node {
  if (typeof formula !== "string") return { is: "value", value: formula };
  if (formula.length > LIMITS.formula)
    throw new Fault(`A formula takes at most ${LIMITS.formula} characters.`);
  if (kept.size >= MOST_KEPT) kept.clear();
  const node = kept.get(formula) ?? read(formula);
  kept.set(formula, node);
  if (node instanceof Fault) throw node;
  return node;
}

export const unknownName = (name: string) =>
  new Fault(/^d\d+$/i.test(name) ? DICE : `Nothing is called “${name}”.`);

/** Words with formulas in braces, in parts. Those at odd places are the formulas. */
export const partsOfWords = (words: string) => words.split(/\{([^{}]*)\}/);
