import { expect } from "vitest";

const TOLERANCE = 1e-9;

/** Every expected key must match, and further keys are ignored. Lists match in length and order. */
export function expectMatch(actual, expected, path = "result") {
  if (typeof expected === "number") {
    expect(actual, path).toBeTypeOf("number");
    expect(Math.abs(actual - expected), `${path} is ${actual}, not ${expected}`).toBeLessThanOrEqual(
      TOLERANCE,
    );
  } else if (expected === null || typeof expected !== "object") {
    expect(actual, path).toBe(expected);
  } else {
    expect(actual, path).toBeInstanceOf(Array.isArray(expected) ? Array : Object);
    if (Array.isArray(expected)) expect(actual, path).toHaveLength(expected.length);
    for (const [key, value] of Object.entries(expected)) expectMatch(actual[key], value, `${path}.${key}`);
  }
}
