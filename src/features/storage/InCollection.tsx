import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Collection } from "../../store";
import { route } from "../../ui/navigation";
import { MAIN_SECTION, SectionContext } from "../../ui/surroundings";
import { homeOf } from "./addresses";
import { store } from "./store";

const CollectionContext = createContext<Collection>(store.visible);

/** Where the screen's records are kept, and where any that it makes will go. */
export const useCollection = () => useContext(CollectionContext);

function sectionOf(collection: Collection) {
  if (!collection.hidden) return MAIN_SECTION;
  const deep = route.peek().path.length > 1;
  return {
    pageTitle: "Referee",
    up: deep ? { href: homeOf(collection), label: "Referee" } : MAIN_SECTION.up,
  };
}

/** A screen keeps the collection that its route gave it, so one begun behind the lock never writes outside it. */
export function InCollection({
  collection,
  children,
}: {
  collection: Collection;
  children: ComponentChildren;
}) {
  const section = useMemo(() => sectionOf(collection), [collection]);
  return (
    <CollectionContext.Provider value={collection}>
      <SectionContext.Provider value={section}>{children}</SectionContext.Provider>
    </CollectionContext.Provider>
  );
}
