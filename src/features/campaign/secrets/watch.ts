import type { StoreEvent } from "../../../store";
import { store } from "../../storage";
import { CAMPAIGN, SECRETS } from "../ids";
import { everyIn } from "./shelves";

async function attend(event: StoreEvent) {
  const vault = store.vault.records.peek();
  const unlocked = event.type === "unlocked";
  const { made, erased } = event.type === "written" ? event : { made: false, erased: false };
  if (!vault || !(unlocked || made || erased)) return;
  const hidden = await everyIn(vault, [CAMPAIGN, SECRETS]);
  if (!hidden.length && !(unlocked && (await everyIn(store.visible, [CAMPAIGN])).length)) return;
  const tidy = await import("./tidy");
  if (unlocked) await tidy.afterUnlock(vault);
  if (erased) await tidy.shelveSecrets(vault);
  if (made) await tidy.adoptParties(vault);
}

/** Keeps campaigns' secrets in step, whichever screen is open. What fails is tried again at the next unlock. */
export const watchCampaigns = () => store.subscribe((event) => attend(event).catch(() => {}));
