import { useState } from "preact/hooks";
import { kinds } from "../../sheet/catalog";
import type { Collection } from "../../store";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { useLoaded } from "../../ui/useLoaded";
import { KindOffers, Shelf } from "../library";
import { RecordMenu } from "../record";
import { useStoreEvents } from "../storage";
import { refereeKinds } from "./entries";

const FEW = 5;
/** The notebook lists its own entries. */
const listed = () =>
  kinds()
    .filter((entry) => !refereeKinds.includes(entry))
    .map(({ id }) => id);

export function HiddenRecords({ collection }: { collection: Collection }) {
  const [text, setText] = useState("");
  const [starting, setStarting] = useState(false);
  const [menuFor, setMenuFor] = useState<{ id: string; name: string }>();
  const writes = useStoreEvents();
  const { value: first } = useLoaded(
    () => collection.list({ shelf: "library", kinds: listed(), limit: FEW }),
    [writes],
  );
  return (
    <section class="stack hidden-records" aria-label="Hidden records">
      <div class="row">
        <h2>Hidden records</h2>
        <button type="button" class="primary" onClick={() => setStarting(true)}>
          New
        </button>
      </div>
      {(first?.more || text) && (
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      )}
      <Shelf
        shelf="library"
        text={text}
        kinds={listed()}
        empty={text ? "No record matches." : "None yet. Start one here, or choose Hide in any record's menu."}
        tools={(summary) => (
          <IconButton icon="more" label={`More for ${summary.name}`} onClick={() => setMenuFor(summary)} />
        )}
      />
      {menuFor && <RecordMenu id={menuFor.id} name={menuFor.name} onClose={() => setMenuFor(undefined)} />}
      {starting && (
        <Dialog title="Start a hidden record" onClose={() => setStarting(false)}>
          <KindOffers />
        </Dialog>
      )}
    </section>
  );
}
