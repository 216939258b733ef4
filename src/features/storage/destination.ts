import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Records } from "../../sheet/records";
import { useCollection } from "./InCollection";
import { recordsFor } from "./records";

/** A record, such as a campaign, that gathers whatever a screen makes or imports. */
export type Destination = {
  name: string;
  take: (ids: readonly string[], hidden: boolean) => void;
  /** Goes back to it. */
  finish: () => void;
};

export const DestinationContext = createContext<Destination | undefined>(undefined);

/** For a screen that makes records and has none of its own. `line` says where they go. */
export function useMaking(screen: string) {
  const collection = useCollection();
  const destination = useContext(DestinationContext);
  const records = useMemo((): Records => {
    const plain = recordsFor(collection, screen);
    if (!destination) return plain;
    async function create(...made: Parameters<Records["create"]>) {
      const id = await plain.create(...made);
      destination?.take([id], collection.hidden);
      return id;
    }
    return { ...plain, create, open: destination.finish };
  }, [collection, screen, destination]);
  const fates = [collection.hidden && "is hidden", destination && `joins ${destination.name}`].filter(
    Boolean,
  );
  return { records, line: fates.length > 0 && `Any record made here ${fates.join(", and ")}.` };
}
