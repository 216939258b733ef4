// The least that an app on Muster's libraries can do: read one record, validate it and list it.
import { openDB } from "idb";
import { h, render } from "preact";
import * as z from "zod/mini";

const schema = z.strictObject({ id: z.string(), name: z.string() });
const database = await openDB("floor", 1, {
  upgrade: (made) => made.createObjectStore("records", { keyPath: "id" }).put({ id: "one", name: "Kleon" }),
});
const records = (await database.getAll("records")).map((row) => schema.parse(row));
const items = records.map(({ id, name }) => h("li", null, h("a", { href: `#/record/${id}` }, name)));
render(h("ul", null, items), document.body);
