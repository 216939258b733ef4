import * as z from "zod/mini";
import { listField, nameField } from "../../rules/fields";
import { defineKind } from "../../sheet/kind";
import { Rows } from "./Rows";

const text = z.string().check(z.maxLength(1e6));
const schema = z.strictObject({
  name: nameField,
  rows: listField(z.strictObject({ label: text, text }), 1000),
});

type Card = z.infer<typeof schema>;

const titleOf = ({ name }: Card) => name.trim() || "What you see";

/** A player's view, as it is kept on the player's own device. */
export const kind = defineKind({
  migrations: [],
  schema,
  create: (): Card => ({ name: "", rows: [] }),
  summarize: (card) => ({ name: titleOf(card), line: "A player’s view" }),
  view: ({ name, rows }: Card) => ({ name, rows }),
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
