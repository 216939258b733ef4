// What the sheet calls stored choices. An import's preview uses the same words.

export const STEP_TITLES = {
  world: "Is there an Institute?",
  search: "The search",
  examination: "The examination’s fee",
  rating: "The rating",
  standing: "Student or ward",
  training: "Training",
  talents: "The talents",
  done: "Finished",
};

export const DEVICE_KINDS = {
  power: "A power, on the wearer's points",
  powered: "A power, with its own points",
  points: "Points only",
};
