import type { PowerId } from "../powerTable";
import type { Range } from "../ranges";
import type { Psion } from "../schema";
import type { Shields } from "./shield";

/** One use of a power. With neither `range` nor `metres` it is at touch. */
export type Use = Shields & {
  power: PowerId;
  range?: Range;
  metres?: number;
  kg?: number;
  points?: number;
  /** The id of the device that grants the power. */
  device?: number;
  /** The characteristic that regeneration mends first. */
  mend?: keyof Psion["wounds"];
};
