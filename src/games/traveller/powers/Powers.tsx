import { reachOf } from "../../../rules/traveller/reach";
import type { Psion } from "../../../rules/traveller/schema";
import type { FormProps } from "../../../sheet/kind";
import { CostGrid } from "../CostGrid";
import { Devices } from "./Devices";
import { Drugs } from "./Drugs";
import { Points, Shield } from "./Points";
import "../traveller.css";

export function Powers(props: FormProps<Psion>) {
  const { value, edit } = props;
  const hasPowers = reachOf(value).length > 0;
  return (
    <div class="stack">
      {(hasPowers || value.rating !== null) && <Points {...props} />}
      {hasPowers && <CostGrid psion={value} edit={edit} />}
      <Shield {...props} />
      {value.rating !== null && <Drugs {...props} />}
      <Devices {...props} />
    </div>
  );
}
