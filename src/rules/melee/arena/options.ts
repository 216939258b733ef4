import { type Move, OPTIONS, type Option } from "../fight/schema";

/** What a figure may do once he has moved. */
export type Deed =
  | "strike"
  | "throw"
  | "shot"
  | "dodge"
  | "defend"
  | "drop"
  | "ready"
  | "change-weapon"
  | "disengage"
  | "stand"
  | "pick-up";

type Rule = {
  name: string;
  /** Left out, it is on both lists. */
  engaged?: boolean;
  /** A share of his MA, a shift, or so many hexes. */
  limit: "all" | "half" | "shift" | number;
  allows: Deed[];
};

export const OPTION_RULES: Record<Option, Rule> = {
  move: { name: "Move", engaged: false, limit: "all", allows: [] },
  charge: { name: "Charge", engaged: false, limit: "half", allows: ["strike", "throw"] },
  dodge: { name: "Dodge", engaged: false, limit: "half", allows: ["dodge"] },
  drop: { name: "Drop", engaged: false, limit: "half", allows: ["drop"] },
  ready: { name: "Ready", engaged: false, limit: 2, allows: ["ready"] },
  missile: { name: "Shoot", engaged: false, limit: 1, allows: ["shot"] },
  shift: { name: "Shift and attack", engaged: true, limit: "shift", allows: ["strike", "throw"] },
  defend: { name: "Defend", engaged: true, limit: "shift", allows: ["defend"] },
  "change-weapon": { name: "Change weapon", engaged: true, limit: "shift", allows: ["change-weapon"] },
  disengage: { name: "Disengage", engaged: true, limit: "shift", allows: ["disengage"] },
  "last-shot": { name: "Last shot", engaged: true, limit: 0, allows: ["shot"] },
  stand: { name: "Stand up", limit: 0, allows: ["stand"] },
  "pick-up": { name: "Pick up", limit: 0, allows: ["pick-up"] },
};

export const optionsFor = (engaged: boolean) =>
  OPTIONS.filter((option) => (OPTION_RULES[option].engaged ?? engaged) === engaged);

export function keepsLimit(
  { steps, cost, shift }: Pick<Move, "steps" | "cost" | "shift">,
  option: Option,
  ma: number,
) {
  const { limit } = OPTION_RULES[option];
  if (typeof limit === "number") return steps <= limit;
  return limit === "shift" ? shift : cost <= (limit === "all" ? ma : Math.floor(ma / 2));
}
