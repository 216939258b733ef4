import { listOf, plural } from "../../../rules/text";
import { CALENDAR, YEARS_TO_PRIME } from "../../../rules/traveller/path/clock";
import { LAST_UNPENALISED, YEARS_A_STEP } from "../../../rules/traveller/rating";
import { LOST_LIFTS } from "../../../rules/traveller/tables";
import { BOOST_HOURS } from "../../../rules/traveller/uses/perform";

export const RULINGS = [
  "Healing is typed in, and stops at the unwounded value. Once she is whole, the next wound is a fight’s first.",
  "Load never knocks her out, and wounds do not lower what she can carry.",
  "The player places spill-over. On a later wound, points added to the dice fall as one lot, and points taken off thin the first dice.",
  "An enhancement soaks up wounds while it lasts, and healing then starts from 0. Death stops every running power; unconsciousness does not.",
  "One who is dead, unconscious or in a trance cannot throw, use a power, take a drug, serve or train. Death and a trance also stop the monthly throws, and the dead do not age.",
  "Suspended animation is a trance, which lasts until it is stopped.",
  "An hour ends a fight, and empties a shield belt.",
  "A teleport with a load takes up to her Strength in kg. In the other two, her gear stays behind.",
  "The Institute charges each fee once, and trains her once.",
  `Past ${LAST_UNPENALISED}, each ${YEARS_A_STEP} years begun costs 1 from the rating.`,
  "A rating of 0 cannot be trained.",
  CALENDAR,
  "Monthly throws follow the talent die, with special last, and skip a talent that has reached the rating.",
  `A student or ward is offered every talent at the rating, ${YEARS_TO_PRIME} years after training begins.`,
  "Under Burke, she can regenerate no more than her rating in a game day.",
  `The weights for levels ${listOf(LOST_LIFTS.map(String))} are lost. Until you type your own, each lifts what the level below does.`,
  "Every trained psion has a natural shield; in Book 3, only a telepath. With an artificial one too, the stronger counts.",
  "Under Burke, if she loses points that running powers hold, the newest stop first. A power also stops if she loses its level or its device. All stop if her victim dies under mind control.",
  `Enhanced Strength or Endurance lasts ${plural(BOOST_HOURS, "hour")}. Enhanced Strength carries more.`,
  "Attacks, teleports and regeneration are over at once, and hold no points.",
  "Under Burke, held points count as missing for a booster or double, and towards the special drug’s total.",
  "In Book 3, a drug’s points are spent before her own.",
  "The third kind of device, which the article leaves out, gives points only.",
  "At law level 1 or more, a device that is found is always seized.",
  "The belt’s two quiet rounds must come in a row: a hit starts the count again.",
];
