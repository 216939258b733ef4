import { reachOf } from "../../../rules/traveller/reach";
import { CostGrid } from "../CostGrid";
import type { PsionProps } from "../props";
import { Devices } from "./Devices";
import { Drugs } from "./Drugs";
import { Points, Shield } from "./Points";
import "../traveller.css";

export function Powers(props: PsionProps) {
  const { value, act } = props;
  const hasPowers = reachOf(value).length > 0;
  return (
    <div class="stack">
      {(hasPowers || value.rating !== null) && <Points {...props} />}
      {hasPowers && <CostGrid psion={value} act={act} />}
      <Shield {...props} />
      {value.rating !== null && <Drugs {...props} />}
      {value.devices.length > 0 && <Devices {...props} />}
    </div>
  );
}
