import type { Psion } from "../schema";

/** Only a character with no past can be given one. */
export const mayBeginCareer = ({ prior, terms, service, rating }: Psion) =>
  !prior && !terms && !service && rating === null;

export const isInCareer = ({ prior }: Psion) => prior !== undefined && prior.step !== "done";
