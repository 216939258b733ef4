import { useState } from "preact/hooks";
import { listOf, plural } from "../../rules/text";
import { Dialog } from "../../ui/Dialog";
import { goTo } from "../../ui/navigation";
import { notice, showProblem } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { useOnce } from "../../ui/useOnce";
import { openRecord, store } from "../storage";
import { gatheringsOf, hideAll, holdersOf } from "./hiding";

/** More names than this are counted, not listed. */
const FEW = 3;

type Props = { records: readonly { id: string; name: string }[]; onClose: () => void };

const inBrief = (names: readonly string[]) =>
  names.length > FEW ? plural(names.length, "record") : listOf(names);

async function hideAway(records: Props["records"]) {
  const names = await hideAll(records);
  // The screen's address and title are not kept for the Back button.
  location.replace("#/");
  const hidden = store.vault.records.peek();
  if (!hidden) return;
  const [first, second] = records;
  notice.value = {
    text: `${inBrief(names)} ${names.length > 1 ? "are" : "is"} hidden.`,
    action: {
      label: "Open",
      run: () => (first && !second ? openRecord(hidden, first.id) : goTo("#/referee")),
    },
  };
}

const namesOf = (records: Props["records"]) => records.map(({ name }) => name);

/** All that hiding these records would touch. */
async function reachOf(records: Props["records"]) {
  const ids = records.map(({ id }) => id);
  const holders = await holdersOf(ids);
  const { campaigns, members } = await gatheringsOf([...ids, ...holders.map(({ id }) => id)]);
  const theirs = members.length ? await holdersOf([...ids, ...members.map(({ id }) => id)]) : [];
  const beyond = theirs.filter(({ id }) => !holders.some((each) => each.id === id));
  return { holders, campaigns, members, beyond };
}

/** Hides records as soon as it is drawn. If that would touch any other record, it asks first, and once. */
export function HideRecords({ records, onClose }: Props) {
  const [reach, setReach] = useState<Awaited<ReturnType<typeof reachOf>>>();
  const once = useOnce();
  useLoaded(async () => {
    try {
      const found = await reachOf(records);
      if (Object.values(found).some(({ length }) => length)) return setReach(found);
      await hideAway(records);
    } catch (error) {
      showProblem(error);
    }
    onClose();
  }, []);
  if (!reach) return null;
  const { holders, campaigns, members, beyond } = reach;
  const subject = inBrief(namesOf(records));
  const count = records.length + holders.length;
  const hide = (chosen: Props["records"]) => () => once(() => hideAway(chosen).then(onClose));
  return (
    <Dialog title={`Hide ${subject}?`} onClose={onClose}>
      {holders.length > 0 && (
        <p>
          {listOf(namesOf(holders))} {holders.length > 1 ? "hold copies" : "holds a copy"} of{" "}
          {records.length > 1 ? "one or more of them" : subject}, and would be hidden too.
        </p>
      )}
      {campaigns.length > 0 && (
        <p>
          {listOf(namesOf(campaigns))} {campaigns.length > 1 ? "stay" : "stays"} visible. The place, shares,
          journal lines and undo steps of {subject} go behind the lock. Anything that you typed there stays as
          it is.
        </p>
      )}
      {members.length > 0 && (
        <>
          <p>
            A campaign’s members stay in the library unless you hide them too: {inBrief(namesOf(members))}.
            {beyond.length > 0 && ` Hiding them also hides ${inBrief(namesOf(beyond))}.`}
          </p>
          <button type="button" onClick={hide([...records, ...members])}>
            Hide with its members
          </button>
        </>
      )}
      <div class="actions">
        <button type="button" class="quiet" onClick={onClose}>
          {count > 1 ? "Leave them visible" : "Leave visible"}
        </button>
        <button type="button" class="primary" onClick={hide(records)}>
          Hide {count > 2 ? `all ${count}` : count > 1 ? "both" : subject}
        </button>
      </div>
    </Dialog>
  );
}
