import { useMemo } from "preact/hooks";
import { RecordsContext } from "../../../sheet/records";
import type { Collection } from "../../../store";
import { Card } from "../../../ui/Card";
import { recordsFor } from "../../storage";
import { OneOf } from "../notebook/OneOf";
import { Members } from "./Members";
import type { PartyList } from "./schema";

export function Party({ collection }: { collection: Collection }) {
  const records = useMemo(() => recordsFor(collection, "party"), [collection]);
  return (
    <Card title="Party">
      <RecordsContext.Provider value={records}>
        <OneOf<PartyList> collection={collection} kind="party">
          {(held) => <Members {...held} />}
        </OneOf>
      </RecordsContext.Provider>
    </Card>
  );
}
