import { listOf } from "../../../rules/text";
import { CALENDAR } from "../../../rules/traveller/path/clock";
import { LOST_LIFTS } from "../../../rules/traveller/tables";

export const RULINGS = [
  "Healing is typed in, and stops at the unwounded value. Once she is whole, the next wound is a fight’s first.",
  "Load never knocks her out, and wounds do not lower what she can carry.",
  "The player places spill-over. On a later wound, points added to the dice fall as one lot, and points taken off thin the first dice.",
  "An enhancement soaks up wounds while it lasts. Death from wounds stops every running power; unconsciousness does not.",
  "Past 18, each four years begun costs 1 from the rating.",
  "A rating of 0 cannot be trained.",
  CALENDAR,
  "Monthly throws follow the talent die, with special last, and skip a talent that has reached the rating.",
  "Ten years after training begins, a student or ward is offered every talent at the rating.",
  "Under Burke, she can regenerate no more than her rating in a game day.",
  `The weights for levels ${listOf(LOST_LIFTS.map(String))} are lost. Until you type your own, each lifts what the level below does.`,
  "Every trained psion has a natural shield; in Book 3, only a telepath. With an artificial one too, the stronger counts.",
  "Under Burke, if she loses points that running powers hold, the newest stop first. All stop if her victim dies under mind control.",
  "Enhanced Strength or Endurance lasts an hour. Enhanced Strength carries more.",
  "Attacks, teleports and regeneration are over at once, and hold no points.",
  "Under Burke, held points count as missing for a booster or double, and towards the special drug’s total.",
  "In Book 3, a drug’s points are spent before her own.",
  "The third kind of device, which the article leaves out, gives points only.",
  "At law level 1 or more, a device that is found is always seized.",
  "The belt’s two quiet rounds must come in a row: a hit starts the count again.",
];
