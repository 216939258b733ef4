/** The Undo labels of the acts that a secret psion can pass on to her plain sheet, where they must read the same. */
export const ACT_LABELS = {
  spend: "Spend",
  earn: "Earn",
  addGear: "Add gear",
  dropGear: "Remove gear",
  learn: "Learn a skill",
  wound: "Take a wound",
  placeWound: "Place a wound",
  heal: "Heal",
  healAll: "Heal all",
  endFight: "End the fight",
  addBelt: "Put on a shield belt",
  removeBelt: "Remove the belt",
  beltMode: "Set the belt",
  beltRound: "Shield belt",
  passTime: "Let time pass",
  age: "Change age",
} as const;
