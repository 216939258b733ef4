import { kinds } from "../../sheet/catalog";
import { whenIdle } from "../../ui/timing";
import { useLoaded } from "../../ui/useLoaded";
import { recordLink, store } from "../storage";

const SHOWN = 8;

/** The index of kinds finds them, so the size of the library does not matter. */
async function gatherersOf(link: string) {
  await whenIdle();
  const vault = store.vault.records.peek();
  const listings = (vault ? [store.visible, vault] : [store.visible]).flatMap(({ list, hidden }) =>
    kinds()
      .filter(({ gathers }) => gathers)
      .map(async ({ id: kind }) => {
        const { found } = await list({ shelf: "library", kind, link, limit: SHOWN });
        return found.map(({ id, name }) => ({ id, name, hidden }));
      }),
  );
  return (await Promise.all(listings)).flat();
}

/** Links to the campaigns that list a record. */
export function GatheredIn({ id }: { id: string }) {
  const { value: found } = useLoaded(() => gatherersOf(id), [id]);
  if (!found?.length) return null;
  return (
    <nav class="actions" aria-label="Campaigns">
      {found.map((each) => (
        <a key={each.id} class="button quiet" {...recordLink(each, { id: each.id })}>
          In {each.name}
        </a>
      ))}
    </nav>
  );
}
