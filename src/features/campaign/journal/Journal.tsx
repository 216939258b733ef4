import { formatDate } from "../../../rules/campaign/calendar";
import type { Campaign } from "../../../rules/campaign/schema";
import type { Edit } from "../../../sheet/edit";
import type { Running } from "../useCampaign";

type Props = { running: Running; edit: Edit<Campaign>; editing?: boolean };

export function Journal({ running: { whole } }: Props) {
  return (
    <ol class="list">
      {[...whole.evenings].reverse().map(({ at, clock, title }) => (
        <li key={at}>{title || formatDate(whole, clock)}</li>
      ))}
    </ol>
  );
}
