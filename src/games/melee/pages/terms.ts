import { TURN_LIMIT } from "../../../rules/melee/matchup/sample";
import { unsigned } from "../../../rules/text";

export const MATCH_UP_TERMS = [
  "The two stand face to face and attack every turn, higher adjDX first, until one is unconscious or dead. Nobody charges, throws, defends or retreats.",
  "Standing up, picking up a dropped weapon, or readying the next after a break costs one turn.",
  "A warrior with nothing left to strike with loses. Bare hands do not count, nor does a weapon too heavy for him.",
  "Each starts rested, out of any phalanx or pair, with his ready weapon. After it come his other hand weapons in order, then his missile weapons. What is broken on his sheet stays broken.",
  "An archer shoots point-blank at his rate of fire, and is never short of arrows. A boomerang is good for one shot.",
  "An elephant fights without its crew: trunk against a man, tusks against an elephant.",
  `A duel still undecided after ${unsigned(TURN_LIMIT)} turns has no winner. Nor has one between two unarmed warriors.`,
  "The edition picked for the match-up governs both, with the standard house rules.",
];
