import { Note } from "../../ui/Note";
import { store } from "../storage";

export const UnsavedNote = () =>
  store.stalled.value.length ? (
    <Note>Changes that are not saved will be missing from it. Export those from the red banner.</Note>
  ) : null;
