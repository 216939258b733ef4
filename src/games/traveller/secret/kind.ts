import { merge, newSecret, type Secret, secretSchema } from "../../../rules/traveller/secret";
import { defineKind } from "../../../sheet/edit";
import { psionFacts } from "../facts";
import { SecretSheet } from "./SecretSheet";

export const kind = defineKind<Secret>({
  migrations: [],
  schema: secretSchema,
  create: newSecret,
  summarize: ({ name, link, seen, psionics: { rating } }) => ({
    name: name.trim() || seen.name.trim() || "Secret psion",
    line: `Secret psion · ${link ? (rating === null ? "not examined" : `rating ${rating}`) : "not linked"}`,
    links: link ? [link] : [],
  }),
  facts: (secret) => psionFacts(merge(secret)),
  print: () => import("../print/SecretPsion"),
  Sheet: SecretSheet,
});
