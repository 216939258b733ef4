import { type Report, report } from "../../report";
import type { Psion } from "../schema";

/** What an hour or more does to a fight: it is over, and a belt has had the rounds to shed any charge. */
export const afterRespite = (psion: Psion): Report<Psion> =>
  report(
    { ...psion, bloodied: false, belt: psion.belt && { ...psion.belt, charge: 0, quiet: false } },
    Boolean(psion.belt?.charge) && "The belt has shed its charge.",
    psion.bloodied && "The next wound is a first wound.",
  );
