import { useMemo, useState } from "preact/hooks";
import { Refusal } from "../../rules/report";
import { kinds } from "../../sheet/catalog";
import type { Fact } from "../../sheet/facts";
import type { KindEntry } from "../../sheet/game";
import { RecordPicker } from "../../sheet/RecordPicker";
import { RecordsContext } from "../../sheet/records";
import type { Collection } from "../../store";
import { MissingError } from "../../store";
import { Card } from "../../ui/Card";
import { IconButton } from "../../ui/Icon";
import { useLoaded } from "../../ui/useLoaded";
import { readToShow, recordLink, recordsFor, store } from "../storage";
import { MAX_PARTY, type Note } from "./notebook/note";
import { type OpenNote, WithNote } from "./notebook/roles";
import { useSettledWrites } from "./notebook/useSettledWrites";

type Member = Note["members"][number];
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

function Members({ collection, note: { members }, edit }: OpenNote & { collection: Collection }) {
  const [picking, setPicking] = useState<KindEntry>();
  const records = useMemo(() => recordsFor(collection, "party"), [collection]);
  const { value: columns = [] } = useLoaded(
    () => Promise.all(members.map((member) => columnFor(member))),
    [members, useSettledWrites()],
  );
  const without = (note: Note, id: string) => note.members.filter((member) => member.id !== id);
  const remove = (id: string) =>
    edit("Removed a member", (note) => ({ ...note, members: without(note, id) }));
  const add = (member: Member) =>
    edit("Added a member", (note) => {
      const others = without(note, member.id);
      if (others.length >= MAX_PARTY) throw new Refusal(`A party has at most ${MAX_PARTY} members.`);
      return { ...note, members: [...others, member] };
    });
  return (
    <RecordsContext.Provider value={records}>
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
    </RecordsContext.Provider>
  );
}

export function Party({ collection }: { collection: Collection }) {
  return (
    <Card title="Party">
      <WithNote collection={collection} about="party" name="Party">
        {(open) => <Members collection={collection} {...open} />}
      </WithNote>
    </Card>
  );
}
