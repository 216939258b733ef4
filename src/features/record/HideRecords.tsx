import { useState } from "preact/hooks";
import { listOf, plural } from "../../rules/text";
import { Dialog } from "../../ui/Dialog";
import { goTo } from "../../ui/navigation";
import { notice, showProblem } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { useOnce } from "../../ui/useOnce";
import { openRecord, store } from "../storage";
import { hideAll, holdersOf } from "./hiding";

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

/** Hides records as soon as it is drawn. If others would have to go with them, it asks first, and once. */
export function HideRecords({ records, onClose }: Props) {
  const [holders, setHolders] = useState<string[]>();
  const once = useOnce();
  useLoaded(async () => {
    try {
      const found = await holdersOf(records.map(({ id }) => id));
      if (found.length) return setHolders(found.map(({ name }) => name));
      await hideAway(records);
    } catch (error) {
      showProblem(error);
    }
    onClose();
  }, []);
  if (!holders) return null;
  const subject = inBrief(records.map(({ name }) => name));
  const count = records.length + holders.length;
  return (
    <Dialog title={`Hide ${subject}?`} onClose={onClose}>
      <p>
        {listOf(holders)} {holders.length > 1 ? "hold copies" : "holds a copy"} of{" "}
        {records.length > 1 ? "one or more of them" : subject}, and would be hidden too.
      </p>
      <div class="actions">
        <button type="button" class="quiet" onClick={onClose}>
          Leave them visible
        </button>
        <button type="button" class="primary" onClick={() => once(() => hideAway(records).then(onClose))}>
          Hide {count > 2 ? `all ${count}` : "both"}
        </button>
      </div>
    </Dialog>
  );
}
