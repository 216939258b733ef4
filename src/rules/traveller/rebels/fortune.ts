import type { Procedure } from "../../procedure";
import { formatCredits } from "../character/possessions";
import { openBranches } from "./choices";
import { type Draft, rankName } from "./draft";
import type { Service } from "./schema";
import { ASSASSIN_MARGIN, BRIBE_UNIT, COMMAND_RANK, OPPOSITION, RANKS } from "./tables";

export function die(draft: Draft, on: NonNullable<Service["death"]>["on"], text: string) {
  const { strength, dexterity, endurance } = draft.psion.characteristics;
  draft.service.death = { on, wounds: draft.psion.wounds };
  draft.psion.wounds = { strength, dexterity, endurance };
  draft.psion.running = [];
  draft.tell(text);
}

export function promote(draft: Draft) {
  const { service } = draft;
  if (service.rank === RANKS.length) return;
  draft.psion.rank = rankName(++service.rank);
  draft.tell(`Promoted to ${draft.psion.rank}.`);
  if (service.rank !== COMMAND_RANK) return;
  service.pending = service.pending.filter(({ ask }) => ask !== "transfer");
  if (service.forcedOutOf === "Operations") {
    service.underground = true;
    draft.tell("Must lie low before returning to Operations.");
  } else if (service.branch !== "Operations") draft.tell("Posted to Operations.");
  service.branch = "Operations";
  draft.psion.career = "Rebel (Operations)";
}

/** What comes of being detected. False if an assassin kills the rebel. */
export function* opposition(draft: Draft): Procedure<boolean> {
  const { service } = draft;
  const hide = (text: string) => {
    service.underground = true;
    draft.tell(text);
  };
  const total = yield* draft.roll(2, "Opposition");
  if (total <= OPPOSITION.none) draft.tell("Detected, but unopposed.");
  else if (total <= OPPOSITION.bribe) {
    const bribe = (yield* draft.roll(2, "Bribe in thousands")) * BRIBE_UNIT;
    if (bribe > draft.psion.credits) hide(`Detected, and could not pay a bribe of ${formatCredits(bribe)}.`);
    else {
      draft.earn(-bribe);
      draft.tell(`Detected, and paid a bribe of ${formatCredits(bribe)}.`);
    }
  } else if (total <= OPPOSITION.compromised) {
    if (service.compromised) hide("Compromised again.");
    else if (!openBranches(draft.psion, service).length) hide("Compromised, with no other branch to go to.");
    else {
      service.forcedOutOf = service.branch;
      service.pending.push({ ask: "transfer" });
      draft.tell(`Compromised, and forced out of ${service.branch}.`);
    }
    service.compromised = true;
  } else if (total <= OPPOSITION.flight) hide("Detected, and forced to flee.");
  else {
    const own = yield* draft.roll(2, `Beat the assassin by ${ASSASSIN_MARGIN}`);
    if (own - (yield* draft.roll(2, "The assassin")) < ASSASSIN_MARGIN) return false;
    draft.tell("Escaped an assassin.");
  }
  return true;
}
