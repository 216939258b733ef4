import { useState } from "preact/hooks";
import { listOf, plural } from "../../rules/text";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Note";
import { messageOf, notice, showProblem } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { useOnce } from "../../ui/useOnce";
import { belongingTo, type Holdings, holdingsOf, isGathering } from "../gathering";
import { homeOf, store, useCollection, useStoreEvents } from "../storage";
import { restoreOffer } from "./restoring";

type Chosen = { id: string; name: string; kind: string };

const FIRST_NAMES = 4;

function namesOf(records: readonly { name: string }[]) {
  const names = records.slice(0, FIRST_NAMES).map(({ name }) => name);
  return listOf(records.length > FIRST_NAMES ? [...names, `${records.length - FIRST_NAMES} more`] : names);
}

/** "Marches is", or "Marches and 3 records are". Hidden records go uncounted, since the message may outlast the lock. */
function subjectOf(name: string, others: number) {
  return others ? `${name} and ${plural(others, "record")} are` : `${name} is`;
}

async function countVisible(ids: readonly string[], shelf: "library" | "bin") {
  return (await store.visible.list({ shelf, ids, limit: ids.length })).found.length;
}

const stuck = (damaged: readonly string[]) =>
  damaged.length ? " A record that is damaged stays where it was." : "";

function useHoldings(ids: readonly string[], liveOnly: boolean) {
  const writes = useStoreEvents();
  return useLoaded(() => holdingsOf(ids, liveOnly), [ids.join(), writes]);
}

const Shared = ({ shared, sharers }: Holdings) =>
  shared.length > 0 && (
    <p class="soft">
      {namesOf(shared)} {shared.length > 1 ? "stay, since they are" : "stays, since it is"} also in{" "}
      {namesOf(sharers)}.
    </p>
  );

async function setArchived(record: Chosen, others: readonly string[], archived: boolean) {
  const { moved, damaged } = await store.shelve([record.id, ...others], { archived });
  const count = await countVisible(
    moved.filter((id) => id !== record.id),
    "library",
  );
  const undo = () => store.shelve(moved, { archived: !archived }).catch(showProblem);
  notice.value = {
    text: `${subjectOf(record.name, count)} ${archived ? "in the archive" : "out of the archive"}.${stuck(damaged)}`,
    action: { label: "Undo", run: undo },
  };
}

/** Takes a record out of the archive. A gathering brings all that belongs to it. */
export async function bringBack(record: Chosen) {
  const { list } = await store.collectionOf(record.id);
  const { found } = await list({ shelf: "library", ids: [record.id], limit: 1 });
  const others = await belongingTo(found.filter(isGathering));
  await setArchived(
    record,
    others.filter((id) => id !== record.id),
    false,
  );
}

export function ArchiveDialog({ record, onClose }: { record: Chosen; onClose: () => void }) {
  const { value: holdings, error } = useHoldings([record.id], true);
  const [withRecords, setWithRecords] = useState(true);
  const once = useOnce();
  async function archive() {
    await setArchived(record, (withRecords && holdings?.ownWithFollowers) || [], true);
    onClose();
  }
  if (!holdings && !error) return null;
  return (
    <Dialog title={`Archive ${record.name}`} onClose={onClose}>
      <p>
        It leaves the everyday list. Search and the campaign filter still find it, and it opens as before.
      </p>
      {holdings ? (
        <>
          {holdings.own.length > 0 && (
            <Switch
              label={`Archive its ${plural(holdings.own.length, "record")} too`}
              hint={namesOf(holdings.own)}
              checked={withRecords}
              onChange={setWithRecords}
            />
          )}
          <Shared {...holdings} />
          <button type="button" class="primary" onClick={() => once(archive)}>
            Archive
          </button>
        </>
      ) : (
        <Problem>{messageOf(error)}</Problem>
      )}
    </Dialog>
  );
}

/** Deletes records of which some are gatherings, and asks whether their members go too. */
export function DeleteGatherings({ records, onClose }: { records: readonly Chosen[]; onClose: () => void }) {
  const collection = useCollection();
  const gatherings = records.filter(isGathering);
  const { value: holdings, error } = useHoldings(
    gatherings.map(({ id }) => id),
    false,
  );
  const once = useOnce();
  const chosen = records.map(({ id }) => id);
  const unchosen = (members: Holdings["own"] = []) => members.filter(({ id }) => !chosen.includes(id));
  const own = unchosen(holdings?.own);
  const several = records.length > 1;
  const name = several ? plural(records.length, "record") : namesOf(records);

  async function remove(members: Holdings["own"]) {
    const extra = members.map(({ id }) => id);
    const { moved, damaged } = await store.shelve([...chosen, ...extra], { binned: true });
    if (!moved.length) throw new Error(stuck(damaged).trim() || "That has been deleted already.");
    const others = await countVisible(
      moved.filter((id) => extra.includes(id)),
      "bin",
    );
    const count = moved.filter((id) => chosen.includes(id)).length;
    const subject =
      several || !count ? `${plural(count + others, "record is", "records are")}` : subjectOf(name, others);
    notice.value = restoreOffer(collection, moved, `${subject} in the bin.${stuck(damaged)}`, () =>
      store.shelve(moved, { binned: false }),
    );
    onClose();
    location.replace(homeOf(collection));
  }
  if (!holdings && !error) return null;
  return (
    <Dialog title={`Delete ${name}`} onClose={onClose}>
      {!!error && <Problem>{messageOf(error)}</Problem>}
      <p>
        {own.length > 0 &&
          `${namesOf(gatherings)} ${gatherings.length > 1 ? "hold" : "holds"} ${namesOf(own)}. `}
        What you delete waits in the bin until you erase it.
      </p>
      {holdings && <Shared {...holdings} shared={unchosen(holdings.shared)} />}
      <button type="button" class={own.length ? undefined : "danger"} onClick={() => once(() => remove([]))}>
        {several ? "Delete only those selected" : "Delete the campaign alone"}
      </button>
      {own.length > 0 && (
        <button type="button" class="danger" onClick={() => once(() => remove(own))}>
          Delete {gatherings.length > 1 ? "their" : several ? "the campaign's" : "its"}{" "}
          {plural(own.length, "record")} too
        </button>
      )}
    </Dialog>
  );
}
