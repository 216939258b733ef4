import * as z from "zod/mini";
import { actionOn } from "../../action";
import { nameField, wholeField } from "../../fields";
import { report } from "../../report";
import { ownerOnly } from "../../seat";
import type { Psion } from "../schema";
import { enlist, MAX_START_AGE } from "./generate";
import { MIN_AGE } from "./tables";

/** The roll that starts a rebel, before he has a sheet. */
export const recruitActions = {
  enlist: actionOn<Psion>()({
    args: z.strictObject({ name: nameField, age: wholeField(MIN_AGE, MAX_START_AGE) }),
    may: ownerOnly,
    label: () => "A new rebel",
    *run(_, { name, age }) {
      return report(yield* enlist(name, age));
    },
  }),
};
