import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { DeadEnd } from "../../../ui/DeadEnd";
import { messageOf } from "../../../ui/notice";
import { SectionContext } from "../../../ui/surroundings";
import { useLoaded } from "../../../ui/useLoaded";
import { type Destination, DestinationContext, hiddenRecord, recordLink, useCollection } from "../../storage";
import { CAMPAIGN } from "../ids";
import { noteArrivals } from "./arrivals";
import { returnTo, type Target, targetOf } from "./elsewhere";
import { readKnown } from "./summaries";

async function destinationOf(target: Target | undefined) {
  const [known] = await readKnown(target ? [target.id] : []);
  if (!target || known?.summary?.kind !== CAMPAIGN) throw new Error("That campaign is not on this device.");
  const { id, hidden, summary } = known;
  // After a reload, the way back must still lead to the campaign.
  if (hidden) hiddenRecord.value = { id };
  const destination: Destination = {
    name: summary.name,
    take: (ids, areHidden) => noteArrivals(id, ids, target.role, hidden || areHidden),
    finish: () => returnTo(id, hidden),
  };
  return { destination, up: { href: recordLink({ hidden }, { id }).href, label: "Campaign" } };
}

type Props = { id?: string; role?: string; children: ComponentChildren };

/** Whatever the screen inside makes or imports joins a campaign. Behind the lock, no address says which. */
export function IntoCampaign({ children, ...addressed }: Props) {
  const collection = useCollection();
  const section = useContext(SectionContext);
  const { value, error } = useLoaded(() => destinationOf(targetOf(collection, addressed)), []);
  if (!value) return error ? <DeadEnd title="No such campaign" reason={messageOf(error)} /> : null;
  return (
    <DestinationContext.Provider value={value.destination}>
      <SectionContext.Provider value={{ ...section, up: value.up }}>{children}</SectionContext.Provider>
    </DestinationContext.Provider>
  );
}
