import { Refusal } from "../../report";
import { unsigned } from "../../text";
import { LIMITS } from "../limits";
import type { Scalar } from "../template";

/** Why a formula has no value, in words for its author. */
export class Fault extends Refusal {}

/** A fault of how deep a formula lies among others, and so not of that formula itself. */
export class TooLong extends Fault {}

/** The work of handling a value, in parts of formulas. Long text takes more. */
export const workOf = (value: Scalar) => (typeof value === "string" ? 1 + (value.length >> 5) : 1);

export const circleOf = (labels: string[]) =>
  new Fault(`It goes round in a circle: ${labels.join(" needs ")}.`);

export function formatValue(value: Scalar) {
  if (typeof value === "number") return unsigned(Math.round(value * 1000) / 1000);
  return typeof value === "boolean" ? (value ? "Yes" : "No") : value;
}

export function describeValue(value: Scalar) {
  if (typeof value === "number") return `the number ${formatValue(value)}`;
  return typeof value === "boolean" ? "a yes or no" : `the text “${value.slice(0, 30)}”`;
}

export function asNumber(value: Scalar) {
  if (typeof value !== "number") throw new Fault(`A number is needed here, not ${describeValue(value)}.`);
  return value;
}

export function asSwitch(value: Scalar) {
  if (typeof value !== "boolean") throw new Fault(`A yes or no is needed here, not ${describeValue(value)}.`);
  return value;
}

/** Rounds away binary error, so that 0.1 + 0.2 = 0.3 holds. */
export function settled(amount: number) {
  if (!(Math.abs(amount) <= LIMITS.number)) throw new Fault("The number is too large.");
  return (Number.isInteger(amount) ? amount : Number(amount.toFixed(9))) || 0;
}

export function bounded(text: string) {
  if (text.length > LIMITS.text) throw new Fault(`The text is over ${unsigned(LIMITS.text)} characters.`);
  return text;
}

export function divide(amount: number, by: number) {
  if (!by) throw new Fault("It divides by zero.");
  return amount / by;
}

const plain = (text: string) => text.trim().normalize("NFC").toLowerCase();

/** Text is the same whatever its capitals and the spaces around it. */
export function same(one: Scalar, other: Scalar) {
  if (typeof one !== typeof other)
    throw new Fault(`It compares ${describeValue(one)} with ${describeValue(other)}.`);
  return typeof one === "string" ? plain(one) === plain(String(other)) : one === other;
}
