import * as z from "zod/mini";
import { MAX_NAME, nameField } from "../../rules/fields";
import { defineKind } from "../../sheet/edit";
import { Rows } from "./Rows";
import type { ShownCard } from "./shown";

const text = z.string().check(z.maxLength(1e6));
const schema = z.strictObject({
  name: nameField,
  rows: z.array(z.strictObject({ label: text, text })).check(z.maxLength(1000)),
});

type Card = z.infer<typeof schema>;

export const cardValue = ({ title, rows }: ShownCard): Card => ({ name: title.slice(0, MAX_NAME), rows });

const titleOf = ({ name }: Card) => name.trim() || "What you see";

/** A player's view, as it is kept on the player's own device. */
export const kind = defineKind<Card>({
  migrations: [],
  schema,
  create: () => ({ name: "", rows: [] }),
  summarize: (card) => ({ name: titleOf(card), line: "A player’s view" }),
  facts: (card) => [
    { id: "name", label: "Name", text: titleOf(card), open: true },
    ...card.rows.map((row, at) => ({ ...row, id: `${at}`, open: true })),
  ],
  readOnly: () => true,
  Sheet: ({ value }) => (
    <div class="card">
      <Rows rows={value.rows} />
    </div>
  ),
});
