import type { Collection } from "../../store";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { Records } from "../library";
import { useStoreEvents } from "../storage";
import { listedKinds } from "./entries";

const FEW = 5;

export function HiddenRecords({ collection }: { collection: Collection }) {
  const writes = useStoreEvents();
  const only = listedKinds();
  const { value: first, error } = useLoaded(
    () => collection.list({ shelf: "library", kinds: only, limit: FEW }),
    [writes],
  );
  return (
    <section class="stack" aria-label="Hidden records">
      <h2>Hidden records</h2>
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {first &&
        (first.found.length ? (
          <Records first={first} only={only} />
        ) : (
          <p class="soft">None yet. Start one with New, or choose Hide in any record's menu.</p>
        ))}
    </section>
  );
}
