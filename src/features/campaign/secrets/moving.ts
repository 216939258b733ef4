import type { Gatherer } from "../../../sheet/game";
import { SECRETS } from "../ids";
import { catchUpCampaign } from "./catch-up";
import { reworking } from "./reworking";
import { everyIn } from "./shelves";
import { afterUnlock } from "./tidy";

export const gatherer: Gatherer = {
  async rework(moving) {
    const { vault, ids, hiding } = moving;
    // Outside the secrets, nothing records the time that a member is owed.
    for (const { kind, links: [campaign = "", ...members] = [] } of await everyIn(vault, [SECRETS]))
      if (kind && (hiding ? [campaign] : members).some((id) => ids.includes(id)))
        await catchUpCampaign(vault, campaign, { quiet: true });
    return reworking(moving);
  },
  afterImport: afterUnlock,
};
