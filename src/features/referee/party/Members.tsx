import { useState } from "preact/hooks";
import { Refusal } from "../../../rules/report";
import { kinds } from "../../../sheet/catalog";
import type { Fact } from "../../../sheet/facts";
import type { KindEntry } from "../../../sheet/game";
import type { FormProps } from "../../../sheet/kind";
import { RecordPicker } from "../../../sheet/RecordPicker";
import { MissingError } from "../../../store";
import { IconButton } from "../../../ui/Icon";
import { useLoaded } from "../../../ui/useLoaded";
import { readToShow, recordLink, store } from "../../storage";
import { useSettledWrites } from "../notebook/useSettledWrites";
import type { PartyList } from "./schema";
import { MAX_PARTY } from "./schema";

type Member = PartyList["members"][number];
type Column = Member & { name: string; facts: Fact[]; hidden?: boolean; absent?: string };

async function columnFor(member: Member): Promise<Column> {
  try {
    const collection = await store.collectionOf(member.id);
    const { row, value, kind, facts = [] } = await readToShow(collection, member.id);
    const { name } = kind.summarize(value);
    if (row.binned) return { ...member, name, facts: [], absent: "In the bin" };
    return { ...member, name, hidden: collection.hidden, facts: facts.filter(({ key }) => key) };
  } catch (error) {
    const absent = error instanceof MissingError ? "Deleted" : "Cannot be read";
    return { ...member, name: "Missing member", facts: [], absent };
  }
}

/** Members of one game, a column each. */
function Comparison({ columns, remove }: { columns: Column[]; remove: (id: string) => void }) {
  const labels = [...new Set(columns.flatMap(({ facts }) => facts.map(({ label }) => label)))];
  return (
    <div class="scroller">
      <table class="table desk-party">
        <thead>
          <tr>
            <td />
            {columns.map(({ id, name, hidden, absent }) => (
              <th key={id} scope="col">
                {absent ? name : <a {...recordLink({ hidden: Boolean(hidden) }, { id })}>{name}</a>}{" "}
                {(absent || hidden) && <span class="tag">{absent ?? "Hidden"}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {columns.map(({ id, facts }) => (
                <td key={id}>{facts.find((fact) => fact.label === label)?.text ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <td />
            {columns.map(({ id, name }) => (
              <td key={id}>
                <IconButton icon="close" label={`Take ${name} out of the party`} onClick={() => remove(id)} />
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

export function Members({ value: { members }, edit }: Pick<FormProps<PartyList>, "value" | "edit">) {
  const [picking, setPicking] = useState<KindEntry>();
  const { value: columns = [] } = useLoaded(
    () => Promise.all(members.map((member) => columnFor(member))),
    [members, useSettledWrites()],
  );
  const without = (party: PartyList, id: string) => party.members.filter((member) => member.id !== id);
  const remove = (id: string) =>
    edit("Removed a member", (party) => ({ ...party, members: without(party, id) }));
  const add = (member: Member) =>
    edit("Added a member", (party) => {
      const others = without(party, member.id);
      if (others.length >= MAX_PARTY) throw new Refusal(`A party has at most ${MAX_PARTY} members.`);
      return { ...party, members: [...others, member] };
    });
  return (
    <>
      {!members.length && <small>Choose characters to see their key numbers side by side.</small>}
      {[...new Set(columns.map(({ kind }) => kind))].map((kind) => (
        <Comparison key={kind} columns={columns.filter((each) => each.kind === kind)} remove={remove} />
      ))}
      <div class="actions">
        {kinds()
          .filter(({ party }) => party)
          .map((entry) => (
            <button key={entry.id} type="button" onClick={() => setPicking(entry)}>
              Add {entry.party}
            </button>
          ))}
      </div>
      {picking && (
        <RecordPicker
          title={`Add ${picking.party}`}
          kind={picking.id}
          taken={members.map(({ id }) => id)}
          onPick={(_, { id }) => add({ id, kind: picking.id })}
          onClose={() => setPicking(undefined)}
        />
      )}
    </>
  );
}
