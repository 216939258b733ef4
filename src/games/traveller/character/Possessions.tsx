import type { PsionProps } from "../props";
import { Zentag } from "../zentag/Zentag";
import { Credits } from "./Credits";
import { Gear } from "./Gear";

export const Possessions = (props: PsionProps) => (
  <>
    <Credits {...props} />
    <Gear {...props} />
    <Zentag {...props} />
  </>
);
