import { useStoreEvents } from "../../storage";

const PAUSE_MS = 250;

/** Changes once writing pauses. Reading lists again at each keystroke would hold up the saving of the next. */
export const useSettledWrites = () => useStoreEvents(undefined, PAUSE_MS);
