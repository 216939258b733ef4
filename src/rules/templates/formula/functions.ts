import { listOf } from "../../text";
import type { Scalar } from "../template";
import { asNumber, asSwitch, bounded, divide, Fault, formatValue, same } from "./values";

/** An argument that is worked out only if it is wanted. */
type Lazy = () => Scalar;

type About = {
  /** How it is written, with what may be left out in square brackets. */
  usage: string;
  least: number;
  most: number;
};

export type PlainFunction = About & { run: (args: Lazy[]) => Scalar };

/** Its first argument names a list or a table. The next two, `each` and `where`, are worked out in every row. */
export type RowFunction = About & { run: (each: Lazy[], otherwise?: Lazy) => Scalar };

const numbers = (args: Lazy[]) => args.map((arg) => asNumber(arg()));

const ofNumbers = (
  usage: string,
  least: number,
  most: number,
  run: (...all: number[]) => number,
): PlainFunction => ({
  usage,
  least,
  most,
  run: (args) => run(...numbers(args)),
});

const MANY = 50;

export const PLAIN_FUNCTIONS = new Map<string, PlainFunction>(
  Object.entries({
    if: {
      usage: "if(test, then, [another test, then,] otherwise)",
      least: 3,
      most: MANY,
      run(args) {
        let at = 0;
        while (at < args.length - 1 && !asSwitch((args[at] as Lazy)())) at += 2;
        return (args[Math.min(at + 1, args.length - 1)] as Lazy)();
      },
    },
    min: ofNumbers("min(a, b)", 2, MANY, Math.min),
    max: ofNumbers("max(a, b)", 2, MANY, Math.max),
    floor: ofNumbers("floor(number)", 1, 1, Math.floor),
    ceil: ofNumbers("ceil(number)", 1, 1, Math.ceil),
    round: ofNumbers("round(number)", 1, 1, Math.round),
    abs: ofNumbers("abs(number)", 1, 1, Math.abs),
    mod: ofNumbers("mod(number, by)", 2, 2, (amount, by) => amount - by * Math.floor(divide(amount, by))),
    text: {
      usage: "text(a, b)",
      least: 1,
      most: MANY,
      run: (args) => bounded(args.map((arg) => formatValue(arg())).join("")),
    },
  } satisfies Record<string, PlainFunction>),
);

const orElse = (found: Scalar | undefined, otherwise?: Lazy) => {
  if (found !== undefined) return found;
  if (!otherwise) throw new Fault("No row fits.");
  return otherwise();
};

const picking = (name: string, pick: (each: Lazy[]) => Scalar | undefined): RowFunction => ({
  usage: `${name}(list, value, [test], [otherwise])`,
  least: 2,
  most: 4,
  run: (each, otherwise) => orElse(pick(each), otherwise),
});

export const ROW_FUNCTIONS = new Map<string, RowFunction>(
  Object.entries({
    count: { usage: "count(list, [test])", least: 1, most: 2, run: (each) => each.length },
    sum: {
      usage: "sum(list, value, [test])",
      least: 2,
      most: 3,
      run: (each) => numbers(each).reduce((sum, amount) => sum + amount, 0),
    },
    first: picking("first", (each) => each[0]?.()),
    highest: picking("highest", (each) => (each.length ? Math.max(...numbers(each)) : undefined)),
    lowest: picking("lowest", (each) => (each.length ? Math.min(...numbers(each)) : undefined)),
    names: {
      usage: "names(list, value, [test])",
      least: 2,
      most: 3,
      run: (each) => {
        const names = [...new Set(each.map((one) => formatValue(one())))];
        return bounded(listOf(names.sort((a, b) => a.localeCompare(b, "en", { numeric: true }))));
      },
    },
  } satisfies Record<string, RowFunction>),
);

export const LOOKUP: About = { usage: "lookup(table, key, [column])", least: 2, most: 3 };

/** The row that starts with this text, or with the highest number that is not above this one. */
export function rowFor(rows: readonly Scalar[][], key: Scalar) {
  const fitting = rows.filter(([head]) => typeof head === typeof key);
  if (typeof key !== "number") return fitting.find(([head = ""]) => same(head, key));
  return fitting.filter(([head]) => Number(head) <= key).sort(([a], [b]) => Number(b) - Number(a))[0];
}

/** Throws a `Fault` unless a function of this name takes so many arguments. */
export function checkCall(name: string, count: number) {
  const about = name === "lookup" ? LOOKUP : (PLAIN_FUNCTIONS.get(name) ?? ROW_FUNCTIONS.get(name));
  if (!about) throw new Fault(`There is no function called “${name}”.`);
  if (count < about.least || count > about.most) throw new Fault(`Write it as ${about.usage}.`);
  if (name === "if" && count % 2 === 0) throw new Fault("“if” needs a last value, for when no test holds.");
}
