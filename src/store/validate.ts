import * as z from "zod/mini";
import { InvalidError } from "./errors";

const UNITS: Record<string, string> = { string: " characters", array: " entries" };

function describe(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "too_big":
      return `is over the limit of ${issue.maximum}${UNITS[issue.origin] ?? ""}`;
    case "too_small":
      return `is under the limit of ${issue.minimum}${UNITS[issue.origin] ?? ""}`;
    case "invalid_type":
      if (issue.input === undefined) return "is missing";
      return `is not of the type ${issue.expected === "int" ? "whole number" : issue.expected}`;
    case "unrecognized_keys":
      return `has an unknown field, ${issue.keys[0]}`;
    default:
      return "has a value that Muster does not know";
  }
}

// Zod's compiler probes `eval`, which the Content-Security-Policy reports.
z.config({ jitless: true, customError: describe });

export function validate<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const subject = issue?.path.length ? `The field “${issue.path.join(".")}”` : "The record";
  throw new InvalidError(`${subject} ${issue?.message}.`);
}
