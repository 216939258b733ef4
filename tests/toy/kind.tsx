import { fact, OPEN } from "../../src/sheet/facts";
import { defineKind } from "../../src/sheet/kind";
import { Notes } from "../../src/sheet/Notes";
import { MainAction } from "../../src/ui/bar";
import { actions, FINISH, migrations, schema, view } from "./rules";

export const kind = defineKind({
  migrations,
  schema,
  create: () => ({ name: "", inches: 0, bet: 0, notes: "" }),
  example: () => ({ name: "Gastro", inches: 2, bet: 77, notes: "Likes lettuce." }),
  summarize: ({ name, inches }) => ({ name: name.trim() || "Snail", line: `${inches} of ${FINISH} inches` }),
  view,
  facts: ({ name, inches, bet }) => [
    ...fact("name", "Name", name.trim() || "Snail", OPEN),
    ...fact("inches", "Crawled", `${inches} inches`, OPEN),
    ...fact("bet", "Bet", `${bet} leaves`),
  ],
  actions,
  print: () => import("./papers"),
  Sheet: ({ value, edit, act }) => (
    <>
      <p>{FINISH - value.inches} inches to go</p>
      <Notes value={value} edit={edit} about="snail" />
      <MainAction onClick={() => act("crawl", {})}>Crawl</MainAction>
    </>
  ),
});
