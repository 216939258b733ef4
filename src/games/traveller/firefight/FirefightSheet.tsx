import { nameOf } from "../../../rules/traveller/firefight/fighters";
import type { FirefightProps } from "./props";

export const FirefightSheet = ({ value }: FirefightProps) => (
  <p>{value.fighters.map(nameOf).join(", ") || "Nobody yet."}</p>
);
