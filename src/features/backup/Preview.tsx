import "./backup.css";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalise, listOf, plural } from "../../rules/text";
import { entryOf, kinds } from "../../sheet/catalog";
import type { DataKey } from "../../store";
import { applyImport, type Choice } from "../../transfer/apply";
import { type Arrival, type Item, lockedOut, planImport } from "../../transfer/plan";
import { followsCopy } from "../../transfer/relink";
import { Card } from "../../ui/Card";
import { Problem } from "../../ui/Note";
import { messageOf, notice, showProblem } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { Progress, useWork } from "../../ui/useWork";
import { DestinationContext, recordLink, store } from "../storage";
import { Decisions, defaultChoice, differs, isAnswered, openQuestion } from "./Decisions";
import { Keys } from "./Keys";
import { Outline } from "./Outline";

type Props = { arrival: Arrival; onClose: () => void };
type Done = { text: string; address: string; undo?: () => Promise<void> };

const UNDO = "Undo the import";

/** Says what an import would do, asks what it must, carries it out, and offers the way back. */
export function ImportPreview({ arrival, onClose }: Props) {
  const [done, setDone] = useState<Done & { of: Arrival }>();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    frame.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    // An earlier message would cover the buttons.
    notice.value = undefined;
  }, [arrival, done]);
  return (
    <div ref={frame} class="arrival" tabIndex={-1}>
      {done?.of === arrival ? (
        <Result {...done} onClose={onClose} />
      ) : (
        <Proposal
          arrival={arrival}
          onClose={onClose}
          onDone={(result) => setDone({ ...result, of: arrival })}
        />
      )}
    </div>
  );
}

function Proposal({ arrival, onClose, onDone }: Props & { onDone: (done: Done) => void }) {
  const [key, setKey] = useState<DataKey>();
  const [share, setShare] = useState<number | undefined>(0);
  const [attempt, setAttempt] = useState(0);
  const [choices, setChoices] = useState(new Map<Item, Choice>());
  const { run, busy, status } = useWork();
  const destination = useContext(DestinationContext);
  const { value: plan, error } = useLoaded(() => {
    setShare(0);
    return planImport(store, { ...arrival, ...(key && { key }) }, setShare).finally(() =>
      setShare(undefined),
    );
  }, [arrival, key, store.vault.records.value, attempt]);
  const ready = share === undefined ? plan : undefined;
  const choiceOf = (item: Item) => choices.get(item) ?? defaultChoice(item);
  const differing = ready?.items.filter((item) => differs(item) && !followsCopy(item, choiceOf)) ?? [];

  const go = () =>
    run("Importing", async (onProgress) => {
      if (!ready) return;
      const open = differing.filter((item) => !isAnswered(item, choiceOf(item)));
      const [first] = open;
      if (first)
        throw new Error(
          `First choose what to keep of ${open.length > 1 ? plural(open.length, "record") : openQuestion(first, choiceOf(first))}.`,
        );
      const choose = (item: Item) => choiceOf(item) ?? "mine";
      const { added, updated, ids, undo } = await applyImport(store, ready, choose, onProgress).catch(
        (problem) => {
          setAttempt(attempt + 1);
          throw problem;
        },
      );
      await settleCampaigns(ready.items);
      if (destination) {
        // A copy that is kept beside one's own has a new id. Any other record joins under the id that it came with.
        const written = new Set(ids);
        const idOf = ({ freeId, theirs, mine }: Item) =>
          written.has(freeId) ? freeId : (mine?.row.id ?? theirs.id);
        for (const hidden of [false, true]) {
          const arrived = ready.items.filter((item) => item.hidden === hidden).map(idOf);
          if (arrived.length) destination.take(arrived, hidden);
        }
        // What was left out has to be told first.
        if (!lockedOut(ready)) return destination.finish();
      }
      const acts = [
        added && `added ${plural(added, "record")}`,
        updated && `updated ${plural(updated, "record")}`,
      ].filter((act) => act !== 0);
      const leftOut = lockedOut(ready)
        ? " What needs a passphrase was left out: unlock and import again."
        : "";
      if (!acts.length) return onDone({ text: leftOut.trim() || "Nothing needed to change.", address: "#/" });
      const only = added + updated === 1 ? (ids[0] ?? "") : undefined;
      const address =
        only === undefined
          ? "#/"
          : only && (await store.visible.has(only))
            ? recordLink(store.visible, { id: only }).href
            : "#/referee";
      onDone({ text: `${capitalise(listOf(acts))}.${leftOut}`, address, undo });
    });

  return (
    <Card title="What will happen">
      {share !== undefined && <Progress label="Checking" share={share} />}
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {ready && (
        <>
          <Outline plan={ready} />
          <Keys plan={ready} keyring={arrival.keyring} onKey={setKey} />
          <Decisions
            items={differing}
            choiceOf={choiceOf}
            onChoose={(items, choice) =>
              setChoices(new Map([...choices, ...items.map((item) => [item, choice] as const)]))
            }
          />
        </>
      )}
      {status}
      <div class="actions">
        <button type="button" disabled={busy} onClick={onClose}>
          Cancel
        </button>
        {ready && Boolean(ready.items.length || ready.adopted?.lines.length) && (
          <button type="button" class="primary" aria-disabled={busy} onClick={go}>
            Import
          </button>
        )}
      </div>
    </Card>
  );
}

function Result({ text, address, undo, onClose }: Done & { onClose: () => void }) {
  const { run, status } = useWork();
  const takeBack = async () => {
    await undo?.();
    notice.value = { text: "The import is undone." };
  };
  // The way back comes along, since a mistake shows only once the records are seen.
  const carryUndo = () => {
    if (undo) notice.value = { text, action: { label: UNDO, run: () => takeBack().catch(showProblem) } };
  };
  return (
    <Card title="Imported">
      <p role="status">{text}</p>
      {status}
      <div class="actions">
        {undo && (
          <button type="button" onClick={() => run("Undoing", () => takeBack().then(onClose))}>
            {UNDO}
          </button>
        )}
        <button type="button" onClick={onClose}>
          Done
        </button>
        <a class="button primary" href={address} onClick={carryUndo}>
          {address.includes("record") ? "Open the record" : "See the records"}
        </a>
      </div>
    </Card>
  );
}

/** What fails here is tried again at the next unlock. */
async function settleCampaigns(items: readonly Item[]) {
  const vault = store.vault.records.peek();
  const arrived = items.map(({ theirs }) => entryOf(theirs.kind));
  if (!vault || !arrived.some((entry) => entry?.gathers || entry?.part)) return;
  const entry = kinds().find(({ gatherer }) => gatherer);
  await entry
    ?.gatherer?.()
    .then(({ gatherer }) => gatherer.afterImport(vault))
    .catch(() => {});
}
