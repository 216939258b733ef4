import { useLayoutEffect } from "preact/hooks";
import type { KindEntry } from "../../sheet/game";
import { DeadEnd } from "../../ui/DeadEnd";
import { messageOf } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { recordLink, useCollection } from "../storage";
import { storeExample } from "./example";

/** Stores an example and goes to it. The address is replaced, so that neither Back nor a reload makes another. */
export function ExampleScreen({ entry }: { entry: KindEntry }) {
  const collection = useCollection();
  const { value: id, error } = useLoaded(() => storeExample(collection, entry), []);
  useLayoutEffect(() => {
    if (id) location.replace(recordLink(collection, { id }).href);
  }, [id]);
  return error ? <DeadEnd title="The example did not open" reason={messageOf(error)} /> : null;
}
