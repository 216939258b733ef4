import { type Report, report } from "../../report";
import type { Psion } from "../schema";
import { afterRest } from "./recovery";

/**
 * What an hour or more does to a fight: it is over once its wounds are placed, a belt has had the rounds to shed any
 * charge, and wounds have had `hours` to heal.
 */
export function afterRespite(psion: Psion, hours = 0): Report<Psion> {
  const { after, log } = hours ? afterRest(psion, hours) : report(psion);
  const bloodied = psion.bloodied && psion.unplaced.length > 0;
  return report(
    {
      ...after,
      bloodied,
      belt: psion.belt && {
        ...psion.belt,
        charge: 0,
        quiet: false,
        ...(psion.belt.factors && { factors: 0 }),
      },
    },
    Boolean(psion.belt?.charge || psion.belt?.factors) && "The belt has shed its charge.",
    psion.bloodied && !bloodied && "The next wound is a first wound.",
    ...log,
  );
}
