import { useSignalEffect } from "@preact/signals";
import { useState } from "preact/hooks";
import { store } from "../../storage/store";

const PAUSE_MS = 250;

/** Changes once writing pauses. Reading lists again at each keystroke would hold up the saving of the next. */
export function useSettledWrites() {
  const [settled, setSettled] = useState(store.writes.peek());
  useSignalEffect(() => {
    const writes = store.writes.value;
    const timer = setTimeout(() => setSettled(writes), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return settled;
}
