import { conditionOf } from "../../../rules/traveller/character/condition";
import { secretActions } from "../../../rules/traveller/everydayActions";
import { secretNotable } from "../../../rules/traveller/notable";
import { psionSchema } from "../../../rules/traveller/schema";
import { linkTo, merge, newSecret, secretSchema, withPlain } from "../../../rules/traveller/secret";
import { secretView } from "../../../rules/traveller/view";
import { defineKind } from "../../../sheet/kind";
import { psionFacts } from "../facts";
import { secretFields } from "./fields";
import { SecretSheet } from "./SecretSheet";

export const kind = defineKind({
  migrations: [],
  schema: secretSchema,
  create: newSecret,
  summarize(secret) {
    const {
      name,
      link,
      seen,
      psionics: { rating },
    } = secret;
    const condition = conditionOf(merge(secret));
    return {
      name: name.trim() || seen.name.trim() || "Secret psion",
      line: `Secret psion${condition === "well" ? "" : `, ${condition}`} · ${link ? (rating === null ? "not examined" : `rating ${rating}`) : "not linked"}`,
      links: link ? [link] : [],
    };
  },
  view: secretView,
  facts: psionFacts,
  fields: ({ record }) => (record ? secretFields(record) : []),
  actions: secretActions,
  from: (plain, id) => linkTo(newSecret(), id, psionSchema.parse(plain)).after,
  relinked: (secret, idFor) => ({ ...secret, link: secret.link && idFor(secret.link) }),
  withLinked(secret, linked) {
    const plain = psionSchema.safeParse(linked.get(secret.link ?? "")).data;
    return plain ? withPlain(secret, plain) : secret;
  },
  notable: secretNotable,
  print: () => import("../print/SecretPsion"),
  Sheet: SecretSheet,
});
