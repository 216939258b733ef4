import type { Campaign, Secrets } from "../../../rules/campaign/schema";
import { joined } from "../../../rules/campaign/secrets";
import type { Direction, KeptState, Reworked } from "../../../store";

/** One step of a campaign, with the state that each of its two records keeps for it. */
export type Moment = {
  own?: KeptState;
  secret?: KeptState;
  /** The whole campaign on the side of the step that is nearer to the present, and on the other. */
  near: Campaign;
  far: Campaign;
};

/** The steps of a campaign and of its secrets in one order, from the present outwards. */
export function timeline(campaign: Reworked, secrets: Reworked, direction: Direction): Moment[] {
  const [owns, kept] = [[...campaign[direction]], [...secrets[direction]]];
  let [open, shut] = [campaign.value, secrets.value];
  const whole = () => joined(open as Campaign, [shut as Secrets]);
  const nearness = (state?: KeptState) =>
    state ? (state.at ?? 0) * (direction === "undo" ? 1 : -1) : Number.NEGATIVE_INFINITY;
  const moments: Moment[] = [];
  for (let near = whole(); owns.length || kept.length; ) {
    const [one, other] = [owns.at(-1), kept.at(-1)];
    const shared = one?.step !== undefined && one.step === other?.step;
    const own = shared || nearness(one) >= nearness(other) ? owns.pop() : undefined;
    const secret = shared || !own ? kept.pop() : undefined;
    open = own?.value ?? open;
    shut = secret?.value ?? shut;
    const far = whole();
    moments.push({ own, secret, near, far });
    near = far;
  }
  return moments;
}
