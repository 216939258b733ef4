import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { listOf, plural, unsigned } from "../../rules/text";
import { entryOf } from "../../sheet/catalog";
import type { Item, Plan } from "../../transfer/plan";

const FIRST_NAMES = 8;
const PAGE = 20;

/** A list that draws a page at a time, so that thousands of rows cost nothing. */
export function Paged<T>({ items, row }: { items: T[]; row: (item: T) => ComponentChildren }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul class="list">
        {items.slice(0, shown).map((item, at) => (
          <li key={at} class="stack">
            {row(item)}
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          Show more ({unsigned(items.length - shown)} left)
        </button>
      )}
    </>
  );
}

function namesOf(items: Item[]) {
  const names = items.slice(0, FIRST_NAMES).map(({ name }) => name);
  return listOf(
    items.length > FIRST_NAMES ? [...names, `${unsigned(items.length - FIRST_NAMES)} more`] : names,
  );
}

function fateOf({ status, hidden, theirs, mine, second }: Item) {
  if (second && !theirs.binned) return "to add to the notebook, while your own stay in use";
  if (status === "new" && theirs.archived && !theirs.binned) return "to add to the archive";
  if (status === "new") return theirs.binned ? "to add to the bin" : hidden ? "to add, hidden" : "to add";
  if (status === "same") return mine?.row.binned ? "already here, in the bin" : "already here";
  return "in two versions";
}

/** Each campaign in the file, with those of its records that come too. */
function Gatherings({ items }: { items: Item[] }) {
  const gatherings = items.filter(({ theirs }) => !theirs.binned && entryOf(theirs.kind)?.gathers);
  return gatherings.slice(0, FIRST_NAMES).map((gathering) => {
    const parts = items.filter(({ subject }) => subject === gathering);
    const ids = new Set(
      [gathering, ...parts].flatMap(({ kind, theirs }) => kind.members?.(theirs.value) ?? []),
    );
    const members = items.filter(({ theirs }) => ids.has(theirs.id));
    return (
      <p key={gathering.theirs.id} class="fate">
        <b>
          The {entryOf(gathering.theirs.kind)?.title} {gathering.name}
          {members.length > 0 && `, with ${plural(members.length, "record")}`}
        </b>{" "}
        <small>{namesOf(members)}</small>
      </p>
    );
  });
}

/** The counts and first names, and each record that cannot be read. */
export function Outline({ plan: { items, bad, locked, encrypted } }: { plan: Plan }) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const fate = fateOf(item);
    if (!groups.get(fate)?.push(item)) groups.set(fate, [item]);
  }
  return (
    <>
      {!items.length && !bad.length && !encrypted.count && !locked && <p>This holds no records.</p>}
      <Gatherings items={items} />
      {[...groups].map(([fate, group]) => (
        <p key={fate} class="fate">
          <b>
            {plural(group.length, "record")} {fate}
          </b>{" "}
          <small>{namesOf(group)}</small>
        </p>
      ))}
      {bad.length > 0 && (
        <div class="problem" role="alert">
          <b>
            {plural(bad.length, "record")} will be left out.
            {items.length > 0 && " You can import the rest."}
          </b>
          <Paged items={bad} row={({ name, problem }) => `${name}: ${problem}`} />
        </div>
      )}
    </>
  );
}
