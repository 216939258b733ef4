import "./beside.css";
import { signal } from "@preact/signals";
import { SideList } from "../features/library";
import { listedKinds } from "../features/referee";
import { hiddenRecord, InCollection, store, useStoreEvents } from "../features/storage";
import { route } from "../ui/navigation";

// The height leaves out a phone on its side.
const room = matchMedia("(min-width: 46em) and (min-height: 31.01em)");
const roomy = signal(room.matches);
room.onchange = () => {
  roomy.value = room.matches;
};

function collectionBeside([section = "", screen]: readonly string[]) {
  if (["record", "new", "example"].includes(section)) return store.visible;
  if (section === "referee" && screen === "record" && hiddenRecord.value) return store.vault.records.value;
}

/** The list that stands beside an open sheet where there is room. It outlives the sheet, and so keeps its place. */
export function Beside() {
  // The list is slow to follow writes, so a lock starts it afresh: it may still show a record that was just hidden.
  const locks = useStoreEvents(({ type }) => type === "locked");
  const collection = roomy.value && collectionBeside(route.value.path);
  if (!collection) return null;
  const { hidden } = collection;
  const title = hidden ? "Hidden records" : "Records";
  return (
    <nav key={`${hidden} ${locks}`} class="side-list" aria-label={title}>
      <h2>{title}</h2>
      <InCollection collection={collection}>
        <SideList only={hidden ? listedKinds() : undefined} />
      </InCollection>
    </nav>
  );
}
