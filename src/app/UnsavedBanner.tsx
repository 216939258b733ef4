import { store } from "./store";

/** Stays up, on every screen, for as long as a change has not reached the disk. */
export function UnsavedBanner() {
  const failure = store.stalled.value[0]?.failure.value;
  if (!failure) return null;
  return (
    <div class="banner urgent" role="alert">
      <span>Not saved. {failure.message} Your changes are kept while this tab stays open.</span>
      <button type="button" class="primary" onClick={store.flush}>
        Retry
      </button>
    </div>
  );
}
