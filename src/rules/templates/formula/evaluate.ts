import { keyOf, type Scalar, type Table } from "../template";
import { checkCall, PLAIN_FUNCTIONS, ROW_FUNCTIONS, rowFor } from "./functions";
import type { Node, Operator } from "./parse";
import { asNumber, asSwitch, describeValue, divide, Fault, same, settled, TooLong, workOf } from "./values";

export type Name = Extract<Node, { is: "name" }>;

/** All that a formula can reach. */
export type Scope = {
  value: (name: Name) => Scalar;
  /** The scope inside each row of a list or table. */
  rows: (name: Name) => Scope[];
  table: (name: Name) => Table;
  /** Counts work done, and throws a `Fault` past the limit. */
  spend: (work: number) => void;
};

const ARITHMETIC: Partial<Record<Operator, (a: number, b: number) => number | boolean>> = {
  "+": (a, b) => settled(a + b),
  "-": (a, b) => settled(a - b),
  "*": (a, b) => settled(a * b),
  "/": (a, b) => settled(divide(a, b)),
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

function pair({ operator, left, right }: Extract<Node, { is: "pair" }>, scope: Scope): Scalar {
  const first = evaluate(left, scope);
  const second = () => evaluate(right, scope);
  const arithmetic = ARITHMETIC[operator];
  if (arithmetic) return arithmetic(asNumber(first), asNumber(second()));
  if (operator === "and") return asSwitch(first) && asSwitch(second());
  if (operator === "or") return asSwitch(first) || asSwitch(second());
  return same(first, second()) === (operator === "=");
}

export function nameIn(node: Node | undefined, what: string): Name {
  if (node?.is !== "name") throw new Fault(`The name of ${what} is needed here.`);
  return node;
}

/** Where a look-up's column lies. Left out, it is the second. */
export function columnIn(table: Table, column?: Node) {
  if (!column) return 1;
  const wanted = column.is === "value" ? String(column.value) : nameIn(column, "a column").name;
  const at = table.columns.findIndex((each) => keyOf(each) === keyOf(wanted));
  if (at < 0) throw new Fault(`${table.label} has no column “${wanted}”.`);
  return at;
}

function lookup([source, key, column]: Node[], scope: Scope) {
  const table = scope.table(nameIn(source, "a table"));
  const wanted = evaluate(key as Node, scope);
  scope.spend(table.rows.length * workOf(wanted));
  const found = rowFor(table.rows, wanted)?.[columnIn(table, column)];
  if (found === undefined) throw new Fault(`${table.label} has nothing for ${describeValue(wanted)}.`);
  return found;
}

/** The rows that a row function goes through. */
export const rowsFitting = (source: Node | undefined, where: Node | undefined, scope: Scope) =>
  scope.rows(nameIn(source, "a list or a table")).filter((row) => !where || asSwitch(evaluate(where, row)));

function call({ name, args }: Extract<Node, { is: "call" }>, scope: Scope): Scalar {
  checkCall(name, args.length);
  const plain = PLAIN_FUNCTIONS.get(name);
  if (plain) return plain.run(args.map((arg) => () => evaluate(arg, scope)));
  const overRows = ROW_FUNCTIONS.get(name);
  if (!overRows) return lookup(args, scope);
  const [source, each, where, otherwise] = args;
  return overRows.run(
    rowsFitting(source, name === "count" ? each : where, scope).map(
      (row) => () => evaluate(each as Node, row),
    ),
    otherwise && (() => evaluate(otherwise, scope)),
  );
}

/** Parts inside each other, through all the formulas that wait. More could overflow the stack. */
const MOST_NESTED = 300;
let nested = 0;

export function evaluate(node: Node, scope: Scope): Scalar {
  try {
    if (++nested > MOST_NESTED) throw new TooLong("The formulas that it needs are too deep.");
    const value = valueOfNode(node, scope);
    scope.spend(workOf(value));
    return value;
  } finally {
    nested--;
  }
}

function valueOfNode(node: Node, scope: Scope): Scalar {
  scope.spend(0);
  switch (node.is) {
    case "value":
      return node.value;
    case "name":
      return scope.value(node);
    case "sign": {
      const value = evaluate(node.of, scope);
      if (node.sign === "not") return !asSwitch(value);
      return node.sign === "-" ? 0 - asNumber(value) : asNumber(value);
    }
    case "pair":
      return pair(node, scope);
    case "call": {
      const value = call(node, scope);
      return typeof value === "number" ? settled(value) : value;
    }
  }
}
