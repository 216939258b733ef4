import { secretActions } from "../../../rules/traveller/actions";
import { psionSchema } from "../../../rules/traveller/schema";
import { linkTo, newSecret, secretSchema, withPlain } from "../../../rules/traveller/secret";
import { secretView } from "../../../rules/traveller/view";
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
  view: secretView,
  facts: psionFacts,
  actions: secretActions,
  from: (plain, id) => linkTo(newSecret(), id, psionSchema.parse(plain)).after,
  withLinked(secret, linked) {
    const plain = psionSchema.safeParse(linked.get(secret.link ?? "")).data;
    return plain ? withPlain(secret, plain) : secret;
  },
  print: () => import("../print/SecretPsion"),
  Sheet: SecretSheet,
});
