import { newSecrets, type Secrets, secretsSchema } from "../../../rules/campaign/schema";
import { idsIn } from "../../../rules/campaign/secrets";
import { isOwner } from "../../../rules/seat";
import { plural } from "../../../rules/text";
import { defineKind } from "../../../sheet/kind";
import { secretsCopies } from "../shelving/copies";

const Sheet = () => <p class="soft">A campaign keeps its hidden members and their shares here.</p>;

export const kind = defineKind({
  migrations: [],
  ...secretsCopies,
  schema: secretsSchema,
  create: newSecrets,
  summarize: (secrets: Secrets) => ({
    name: secrets.name.trim() || "Campaign's secrets",
    line: plural(secrets.members.length, "hidden member"),
    links: [secrets.campaign, ...idsIn([secrets])].filter(Boolean),
  }),
  view: (record, seat) => (isOwner(seat) ? { record } : {}),
  Sheet,
});
