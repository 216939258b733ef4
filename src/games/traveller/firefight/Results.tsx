import { sideName } from "../../../rules/traveller/firefight/fighters";
import { sidesStanding } from "../../../rules/traveller/firefight/order";
import type { FirefightProps } from "./props";

export function Results({ value }: FirefightProps) {
  const [winner, another] = sidesStanding(value);
  return <h2>{winner && !another ? `Last standing: ${sideName(value, winner.id)}` : "Undecided"}</h2>;
}
