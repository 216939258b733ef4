import type { Gatherer } from "../../../sheet/game";
import type { Collection } from "../../../store";
import { store } from "../../storage";
import { DRAFTS } from "../acts/drafts";
import { CAMPAIGN, SECRETS } from "../ids";
import { catchUpCampaign } from "./catch-up";
import { reworking } from "./reworking";
import { everyIn } from "./shelves";
import { afterUnlock } from "./tidy";

/** A half-filled form can name a member, so it goes behind the lock with him. */
async function hideDrafts(vault: Collection, ids: readonly string[]) {
  const { kept } = store.visible;
  for (const { id } of await everyIn(store.visible, [CAMPAIGN]))
    for (const name of DRAFTS.map((each) => `${id}.${each}`)) {
      const draft = kept.get(name);
      if (!draft || !ids.some((each) => JSON.stringify(draft).includes(each))) continue;
      vault.kept.set(name, draft);
      kept.set(name, undefined);
    }
}

export const gatherer: Gatherer = {
  async rework(moving) {
    const { vault, ids, hiding } = moving;
    if (hiding) await hideDrafts(vault, ids);
    // Outside the secrets, nothing records the time that a member is owed.
    for (const { kind, links: [campaign = "", ...members] = [] } of await everyIn(vault, [SECRETS]))
      if (kind && (hiding ? [campaign] : members).some((id) => ids.includes(id)))
        await catchUpCampaign(vault, campaign, { quiet: true });
    return reworking(moving);
  },
  afterImport: afterUnlock,
};
