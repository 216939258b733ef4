import { parted } from "../../../rules/campaign/secrets";
import { type Company, campaignIn } from "../company";

/** A campaign as a locked phone has it, so that its sums add up without the hidden members. */
export function withoutHidden({ own, people }: Company) {
  if (!own.hidden) return campaignIn(own);
  const hidden = [...people].flatMap(([id, { record }]) => (record.hidden ? id : []));
  return parted(campaignIn(own), new Set(hidden)).campaign;
}
