import { addWarrior } from "../../../rules/melee/fight/joining";

/** Copies in a warrior whom the players have yet to see, and his crew with him. */
export const addUnrevealed: typeof addWarrior = (fight, ...arrival) => {
  const joined = addWarrior(fight, ...arrival);
  const fighters = joined.after.fighters.map((each) =>
    each.id < fight.nextId ? each : { ...each, revealed: false },
  );
  return { ...joined, after: { ...joined.after, fighters } };
};
