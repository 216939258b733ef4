import type { Procedure } from "../../procedure";
import { skillLevel } from "../character/skills";
import type { Draft } from "./draft";
import { die, promote } from "./fortune";
import { ATTACHE_UP_TO, GUARD_THROW, SPECIALIST_LEVEL, SPECIALIST_SKILLS, STRIKE_THROW } from "./tables";

export function rewardStrike(draft: Draft) {
  draft.service.strikes++;
  promote(draft);
  draft.service.pending.push({ ask: "any" }, { ask: "any" });
}

export function* special(draft: Draft): Procedure<void> {
  const { service } = draft;
  switch (yield* draft.roll(1, "Special assignment")) {
    case 1:
      draft.open("Guard duty.");
      if (yield* draft.passes("Succeed", GUARD_THROW)) service.pending.push({ ask: "any" });
      else draft.tell("It went badly.");
      break;
    case 2:
      draft.open("Recruitment.");
      draft.gain("Recruiting");
      break;
    case 3:
      draft.open("Cross-training.");
      service.pending.push({ ask: "other" });
      break;
    case 4: {
      const attache = (yield* draft.roll(1, `Attaché on 1–${ATTACHE_UP_TO}, else liaison`)) <= ATTACHE_UP_TO;
      draft.open(attache ? "Military attaché." : "Government liaison.");
      promote(draft);
      if (attache) service.pending.push({ ask: "own" });
      else draft.gain("+1 Social Standing");
      break;
    }
    case 5: {
      draft.open("Specialist training.");
      const skill = SPECIALIST_SKILLS[(yield* draft.roll(1, "Speciality")) - 1] ?? "";
      const short = SPECIALIST_LEVEL - skillLevel(draft.psion, skill);
      if (short > 0) draft.gain(skill, short);
      else draft.tell(`Nothing new in ${skill}.`);
      break;
    }
    default:
      draft.open("Strike force.");
      if (yield* draft.passes("Survive", STRIKE_THROW, service.strikes)) rewardStrike(draft);
      else die(draft, "Strike force", "Killed in action.");
  }
}
