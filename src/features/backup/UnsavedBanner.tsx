import { useState } from "preact/hooks";
import { notice } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { store } from "../storage";

/** The way out for unsaved changes is fetched before it is needed, since an update in another tab would remove it. */
export const fetchRescue = () => import("./Rescue");

async function retry() {
  const earlier = notice.peek();
  const text = (await store.flush()) ? "Your changes are saved." : "Saving failed again.";
  // A change that was refused has already said why.
  if (notice.peek() === earlier) notice.value = { text, quiet: true };
}

function Banner({ reason }: { reason: string }) {
  const [exporting, setExporting] = useState(false);
  const { value: rescue } = useLoaded(fetchRescue, []);
  return (
    <>
      <div class="banner urgent" role="alert">
        <span>Not saved. {reason} Your changes are kept while this tab stays open.</span>
        <button type="button" disabled={!rescue} onClick={() => setExporting(true)}>
          Export
        </button>
        <button type="button" class="primary" onClick={retry}>
          Retry
        </button>
      </div>
      {exporting && rescue && <rescue.Rescue onClose={() => setExporting(false)} />}
    </>
  );
}

/** Stays up, on every screen, for as long as a change has not reached the disk. */
export function UnsavedBanner() {
  const failure = store.stalled.value[0]?.failure.value;
  return failure ? <Banner reason={failure.message} /> : null;
}
