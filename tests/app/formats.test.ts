import { expect, test } from "vitest";
import { kinds } from "../../src/games";
import { formatOf } from "../../src/store/kinds";

test.each(kinds)(
  "the list of kinds has the format of $id",
  async ({ format = 1, load }) => {
    expect(format).toBe(formatOf((await load()).kind));
  },
  60_000,
);
