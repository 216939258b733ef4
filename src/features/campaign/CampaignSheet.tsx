import type { Campaign } from "../../rules/campaign/schema";
import type { FormProps } from "../../sheet/kind";
import { useCampaign } from "./useCampaign";

export function CampaignSheet({ value }: FormProps<Campaign>) {
  const running = useCampaign(value);
  return (
    <ul>
      {running?.party.map((person) => (
        <li key={person.id}>{person.row?.name}</li>
      ))}
    </ul>
  );
}
