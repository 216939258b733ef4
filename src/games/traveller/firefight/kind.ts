import { isOwner } from "../../../rules/seat";
import { plural } from "../../../rules/text";
import { firefightActions } from "../../../rules/traveller/firefight/actions";
import { exampleFirefight } from "../../../rules/traveller/firefight/example";
import { type Firefight, firefightSchema, newFirefight } from "../../../rules/traveller/firefight/schema";
import { defineKind } from "../../../sheet/kind";
import { FirefightSheet } from "./FirefightSheet";
import { withMinds } from "./psi/minds";

const stageOf = ({ round, ended }: Firefight) => (ended ? "Ended" : round ? `Round ${round}` : "Set-up");

export const kind = defineKind({
  migrations: [],
  schema: firefightSchema,
  create: newFirefight,
  example: exampleFirefight,
  summarize: (fight) => ({
    name: fight.name.trim() || "Firefight",
    line: `${stageOf(fight)} · ${plural(fight.fighters.length, "fighter")}`,
    links: fight.fighters.flatMap(({ source }) => source?.id ?? []),
  }),
  view: (record, seat) => (isOwner(seat) ? { record } : {}),
  actions: firefightActions,
  turnOf: stageOf,
  Sheet: withMinds(FirefightSheet),
});
