import "./gathering.css";
import { atTable } from "../../../sheet/atTable";
import { SceneBar } from "./SceneBar";
import { SeatMark } from "./SeatMark";
import { SendCard } from "./SendCard";

/** Adds a table's parts to a campaign, its fights and the cards that its referee shows. */
export function markCampaigns() {
  atTable.value ??= { SceneBar, SeatMark, SendCard };
}
