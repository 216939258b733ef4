// What sort of value a formula gives, found without working it out.
import type { Table } from "../template";
import { columnIn, type Name, nameIn } from "./evaluate";
import { checkCall, ROW_FUNCTIONS } from "./functions";
import type { Node } from "./parse";
import { Fault } from "./values";

/** As `typeof` names it. It is undefined where it cannot be told. */
export type Type = string | undefined;

/** All that a formula could reach. */
export type TypeScope = {
  value: (name: Name) => Type;
  /** The scope inside any row of a list or table. `tested` rows are only those that pass a test. */
  row: (name: Name, tested: boolean) => TypeScope;
  table: (name: Name) => Table;
};

const WORDS: Record<string, string> = { number: "a number", string: "text", boolean: "a yes or no" };

export function expectType(found: Type, wanted: Type) {
  if (found && wanted && found !== wanted)
    throw new Fault(`It needs ${WORDS[wanted]} here, not ${WORDS[found]}.`);
  return found ?? wanted;
}

const common = (types: Type[]) => (new Set(types).size === 1 ? types[0] : undefined);

export const columnType = ({ rows }: Table, at: number) => common(rows.map((row) => typeof (row[at] ?? "")));

function callType({ name, args }: Extract<Node, { is: "call" }>, scope: TypeScope): Type {
  checkCall(name, args.length);
  const [source, each, test, otherwise] = args;
  if (name === "lookup") {
    const table = scope.table(nameIn(source, "a table"));
    typeOf(each, scope, columnType(table, 0));
    return columnType(table, columnIn(table, test));
  }
  if (name === "if") {
    const isTest = (at: number) => at % 2 === 0 && at < args.length - 1;
    const types = args.map((arg, at) => typeOf(arg, scope, isTest(at) ? "boolean" : undefined));
    return common(types.filter((_, at) => !isTest(at)));
  }
  const gives = name === "text" || name === "names" ? "string" : "number";
  const takes = name === "count" ? "boolean" : gives === "number" && name !== "first" ? gives : undefined;
  if (!ROW_FUNCTIONS.has(name)) {
    for (const arg of args) typeOf(arg, scope, takes);
    return gives;
  }
  const row = scope.row(nameIn(source, "a list or a table"), !!test);
  const found = typeOf(each, row, takes);
  typeOf(test, row, "boolean");
  const type = name === "first" ? found : gives;
  return otherwise ? common([type, typeOf(otherwise, scope)]) : type;
}

function nodeType(node: Node, scope: TypeScope): Type {
  if (node.is === "value") return typeof node.value;
  if (node.is === "name") return scope.value(node);
  if (node.is === "call") return callType(node, scope);
  if (node.is === "sign") return typeOf(node.of, scope, node.sign === "not" ? "boolean" : "number");
  const { operator, left, right } = node;
  const takes = /and|or/.test(operator) ? "boolean" : /^!?=/.test(operator) ? undefined : "number";
  typeOf(right, scope, typeOf(left, scope, takes));
  return "+-*/".includes(operator) ? "number" : "boolean";
}

/** Goes down every branch, and throws a `Fault` at the first thing that could never work. */
export const typeOf = (node: Node | undefined, scope: TypeScope, wanted?: Type): Type =>
  node && expectType(nodeType(node, scope), wanted);
