import * as z from "zod/mini";
import { validate } from "../validate";
import { quietly, readJson, webStorageKeys, writeJson } from "../web-storage";

const PREFIX = "muster.draft.";

export const draftSchema = z.lazy(() =>
  z.strictObject({
    id: z.string(),
    kind: z.string(),
    format: z.int(),
    stamp: z.int(),
    label: z.string(),
    /** The blank that a record not yet stored began as. Without one, a deleted record is never brought back. */
    blank: z.optional(z.unknown()),
    fields: z.array(
      z.strictObject({ path: z.array(z.string()), to: z.optional(z.unknown()), stamp: z.int() }),
    ),
  }),
);

/** The fields typed in and not yet saved. A closing tab finishes no transaction, but does keep this. */
export type Draft = z.infer<typeof draftSchema>;

export type Drafts = {
  keep: (draft: Draft) => void;
  /** Forgets a record's draft, unless it is newer than `stamp`. */
  settle: (id: string, stamp: number) => void;
  all: () => Promise<Draft[]>;
};

const read = (key: string) => quietly(() => validate(draftSchema, readJson(key)));

export const plainDrafts: Drafts = {
  keep: (draft) => writeJson(PREFIX + draft.id, draft),
  settle(id, stamp) {
    if ((read(PREFIX + id)?.stamp ?? Infinity) <= stamp) localStorage.removeItem(PREFIX + id);
  },
  all: async () => webStorageKeys(PREFIX).flatMap((key) => read(key) ?? []),
};
