import { reachOf } from "../../../rules/traveller/reach";
import { whyTalentsIdle } from "../../../rules/traveller/talents";
import { Note } from "../../../ui/Note";
import { CostGrid } from "../CostGrid";
import type { PsionProps } from "../props";
import { Devices } from "./Devices";
import { Drugs } from "./Drugs";
import { Points, Shield } from "./Points";
import "../traveller.css";

export function Powers(props: PsionProps) {
  const { value, act } = props;
  const hasPowers = reachOf(value).length > 0;
  const idle = whyTalentsIdle(value);
  return (
    <div class="stack">
      {idle && <Note>{idle}</Note>}
      {(hasPowers || value.rating !== null) && <Points {...props} />}
      {hasPowers && <CostGrid psion={value} act={act} />}
      <Shield {...props} />
      {value.rating !== null && <Drugs {...props} />}
      {value.devices.length > 0 && <Devices {...props} />}
    </div>
  );
}
