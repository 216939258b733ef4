import { kinds } from "../games";
import { createStore } from "../store/store";

export const store = createStore(kinds);

export const entryOf = (kindId: string) => kinds.find(({ id }) => id === kindId);
