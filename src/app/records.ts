import { MissingError } from "../store/errors";
import type { Records } from "../ui/records";
import type { Named } from "../ui/sheet";
import { asResult } from "./record/editor";
import { goTo, recordAddress } from "./routes";
import { store } from "./store";

// A record of the kind asked for has passed that kind's schema, which is what makes the casts safe.
async function read<T extends Named>(kind: string, id: string) {
  await store.flush();
  const { row, value } = await store.read(id);
  if (row.kind !== kind) throw new MissingError();
  return value as T;
}

export const records: Records = {
  list: (kind, text, limit) => store.list({ shelf: "library", kinds: [kind], text, limit }),
  read,
  async change(kind, id, label, change) {
    await read(kind, id);
    await store.change(id, label, (latest) => asResult(change(latest as Parameters<typeof change>[0])));
  },
  create: store.create,
  open: (id) => goTo(id ? recordAddress(id) : "#/"),
};
