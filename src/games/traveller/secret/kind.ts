import { merge, newSecret, secretSchema } from "../../../rules/traveller/secret";
import { defineKind } from "../../../sheet/kind";
import { psionFacts } from "../facts";
import { SecretSheet } from "./SecretSheet";

export const kind = defineKind({
  migrations: [],
  schema: secretSchema,
  create: newSecret,
  summarize: ({ name, link, seen, psionics: { rating } }) => ({
    name: name.trim() || seen.name.trim() || "Secret psion",
    line: `Secret psion · ${link ? (rating === null ? "not examined" : `rating ${rating}`) : "not linked"}`,
    links: link ? [link] : [],
  }),
  view: (record) => ({ record }),
  facts: ({ record }) => psionFacts(merge(record)),
  print: () => import("../print/SecretPsion"),
  Sheet: SecretSheet,
});
