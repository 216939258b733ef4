import { useState } from "preact/hooks";
import * as z from "zod/mini";
import { book } from "../../../rules/campaign/acts";
import { formatDate } from "../../../rules/campaign/calendar";
import { balanceOf, gainOf, sumSplit } from "../../../rules/campaign/fund";
import type { Campaign, LedgerEntry } from "../../../rules/campaign/schema";
import { parseSum } from "../../../rules/campaign/sum";
import { MAX_NAME } from "../../../rules/fields";
import { accept, listOf } from "../../../rules/text";
import { formatCredits } from "../../../rules/units";
import { type Edit, setter, TYPING } from "../../../sheet/edit";
import { Fold } from "../../../ui/Card";
import { Choice } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/TextField";
import { ActForm, type ActProps, AmountField, ReasonField } from "../acts/form";
import { useDraft } from "../acts/useDraft";
import { fundTitle } from "../facts";
import type { Running } from "../useCampaign";

const PAGE = 20;
const WAYS = [
  { value: "in", label: "Money in" },
  { value: "out", label: "Money out" },
] as const;
const schema = z.object({ way: z.enum(["in", "out"]), sum: z.string(), reason: z.string() });

function Booking({ running }: { running: Running }) {
  const [draft, change, clear] = useDraft(running, "book", schema, { way: "in", sum: "", reason: "" });
  const { way, reason } = draft;
  const sum = parseSum(draft.sum);
  return (
    <ActForm
      running={running}
      act={sum.ok ? accept(book(way === "in" ? sum.value : -sum.value, reason.trim())) : sum}
      label={`${way === "in" ? "Put in" : "Take out"}${sum.ok ? ` ${formatCredits(sum.value)}` : ""}`}
      onDone={clear}
    >
      <Choice label="Which way" hideLabel value={way} options={WAYS} onChange={(way) => change({ way })} />
      <div class="fields">
        <AmountField label="Sum" text={draft.sum} onChange={(sum) => change({ sum })} />
        <ReasonField value={reason} onChange={(reason) => change({ reason })} />
      </div>
    </ActForm>
  );
}

function sharingOf(entry: LedgerEntry, { party }: Running) {
  const [first] = entry.shares;
  if (!first) return "";
  const names = entry.shares.flatMap(({ id }) => party.find((person) => person.id === id)?.row?.name ?? []);
  const gone = entry.shares.length - names.length;
  const who = listOf(gone ? [...names, `${gone} no longer in the party`] : names);
  const sum = sumSplit(entry);
  if (sum !== undefined)
    return `${formatCredits(sum)} split: ${formatCredits(entry.each ?? 0)} each to ${who}`;
  return `${formatCredits(Math.abs(first.amount))} each ${first.amount < 0 ? "to" : "from"} ${who}`;
}

/** The fund's entries, newest first, each with the balance that it left. */
export function Ledger({ running, edit, onClose }: ActProps & { edit: Edit<Campaign> }) {
  const { whole } = running;
  const [shown, setShown] = useState(PAGE);
  const balanceAfter = (back: number) =>
    balanceOf({ ...whole, ledger: whole.ledger.slice(0, whole.ledger.length - back) });
  return (
    <Dialog title={`${fundTitle(whole)}: ${formatCredits(balanceOf(whole))}`} onClose={onClose}>
      <Booking running={running} />
      {whole.ledger.length ? (
        <ol class="list campaign-ledger" aria-label="Ledger">
          {whole.ledger
            .slice(-shown)
            .reverse()
            .map((entry, back) => (
              <li key={entry.at}>
                <span>{entry.reason || "No reason given"}</span>{" "}
                <b class={gainOf(entry) < 0 ? "danger" : undefined}>
                  {gainOf(entry) > 0 && "+"}
                  {formatCredits(gainOf(entry))}
                </b>{" "}
                <small>
                  {[formatDate(whole, entry.clock), sharingOf(entry, running)].filter(Boolean).join(" · ")}
                </small>{" "}
                <small>leaves {formatCredits(balanceAfter(back))}</small>
              </li>
            ))}
        </ol>
      ) : (
        <p class="soft">Nothing has gone in or out yet. What is left over from a split comes here.</p>
      )}
      {whole.ledger.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          Earlier entries
        </button>
      )}
      <Fold title="Rename">
        <TextField
          label="The fund’s name"
          placeholder="Fund"
          max={MAX_NAME}
          value={whole.fundName}
          onChange={setter(edit, TYPING)("fundName", "Renamed the fund")}
        />
      </Fold>
    </Dialog>
  );
}
