import { useState } from "preact/hooks";
import type { Role } from "../../../rules/campaign/schema";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { SearchBox } from "../../../ui/SearchBox";
import { useLoaded } from "../../../ui/useLoaded";
import { useOnce } from "../../../ui/useOnce";
import { store } from "../../storage";
import type { Running } from "../useCampaign";
import { admit, standsFor } from "./admit";

const SHOWN = 40;

async function list(kinds: string[], text: string, members: ReadonlySet<string>) {
  const vault = store.vault.records.peek();
  const listings = await Promise.all(
    (vault ? [vault, store.visible] : [store.visible]).map(async ({ list, hidden }) => {
      const { found, more } = await list({ shelf: "library", kinds, text, limit: SHOWN + members.size });
      const free = found.filter(
        (each) => each.kind && !members.has(each.id) && !members.has(standsFor(each)),
      );
      return {
        more: more || free.length > SHOWN,
        found: free.slice(0, SHOWN).map((each) => ({ ...each, hidden })),
      };
    }),
  );
  return {
    found: listings.flatMap(({ found }) => found).sort((one, other) => one.order - other.order),
    more: listings.some(({ more }) => more),
  };
}

type Props = { running: Running; role: Role; kinds: string[] };

/** Records outside the campaign, each of which joins at a tap. It keeps its place, so several can be picked in a row. */
export function PickMembers({ running: { company, whole }, role, kinds }: Props) {
  const once = useOnce();
  const [text, setText] = useState("");
  const members = new Set(whole.members.map(({ id }) => id));
  const { value: listing, error } = useLoaded(() => list(kinds, text, members), [kinds.join(), text]);
  return (
    <>
      <SearchBox value={text} onChange={setText} />
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {listing?.found.map((record) => {
        const taken = members.has(standsFor(record)) || members.has(record.id);
        const pick = () => once(() => admit(company.own, [record.id], role), record.id);
        return (
          <button type="button" class="option" key={record.id} disabled={taken} onClick={pick}>
            <span>
              <b>{record.name}</b> {record.hidden && <small class="tag">Hidden</small>}
            </span>{" "}
            <small>{taken ? "In the campaign" : record.line}</small>
          </button>
        );
      })}
      {listing?.found.length === 0 && (
        <p class="soft">{text ? "No record matches." : "Nothing else on this device fits here."}</p>
      )}
      {listing?.more && <p class="soft">These are the latest. Search for any other.</p>}
    </>
  );
}
