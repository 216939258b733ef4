import { signal } from "@preact/signals";
import { IconButton } from "../../ui/Icon";

/** Set while any tab has the referee's records open. */
export const lockAction = signal<(() => void) | undefined>(undefined);

export function LockButton() {
  const lock = lockAction.value;
  return lock && <IconButton icon="lock" label="Lock" onClick={() => lock()} />;
}
