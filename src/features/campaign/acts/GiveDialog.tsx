import * as z from "zod/mini";
import { giveCredits, giveItem, type PartyAct } from "../../../rules/campaign/acts";
import { itemText } from "../../../rules/campaign/member";
import { parseSum } from "../../../rules/campaign/sum";
import { accept, type Parsed, parseWhole, reject } from "../../../rules/text";
import { formatCredits } from "../../../rules/units";
import { Select } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { Note } from "../../../ui/Note";
import { ActForm, type ActProps, AmountField, type Taker, takersOf } from "./form";
import { useDraft } from "./useDraft";

const CREDITS = -1;
/** `what` is an item's place in the giver's gear, so that a draft holds no word from his sheet. */
const schema = z.object({
  from: z.string(),
  to: z.string(),
  what: z.int(),
  sum: z.string(),
  count: z.string(),
});
const BLANK = { from: "", to: "", what: CREDITS, sum: "", count: "1" };

const optionsOf = (people: readonly Taker[]) => people.map(({ id, row }) => ({ value: id, label: row.name }));

export function GiveDialog({ running, onClose }: ActProps) {
  const [draft, change, clear] = useDraft(running, "give", schema, BLANK);
  const people = takersOf(running, "pay", "gain");
  const from = people.find(({ id }) => id === draft.from) ?? people[0];
  const others = people.filter((person) => person !== from);
  const to =
    others.find(({ id }) => id === draft.to) ?? others.find(({ row }) => row.state !== "dead") ?? others[0];
  if (!from || !to)
    return (
      <Dialog title="Give" onClose={onClose}>
        <Note>It takes two of the party.</Note>
      </Dialog>
    );
  const purse = from.game.rules.purse?.(from.value);
  const items = from.game.rules.belongings?.(from.value) ?? [];
  const things = [
    ...(purse === undefined ? [] : [{ value: CREDITS, label: `Credits (has ${formatCredits(purse)})` }]),
    ...items.map((item, value) => ({ value, label: itemText(item) })),
  ];
  const what = (things.find(({ value }) => value === draft.what) ?? things[0])?.value;
  const item = what === undefined ? undefined : items[what];
  const amount = item ? parseWhole(item.count > 1 ? draft.count : "1", 1, item.count) : parseSum(draft.sum);
  const gift = (): Parsed<PartyAct> => {
    if (what === undefined) return reject(`${from.row.name} has nothing to give.`);
    if (!amount.ok) return amount;
    const count = amount.value;
    return accept(item ? giveItem(from.id, to.id, { ...item, count }) : giveCredits(from.id, to.id, count));
  };
  return (
    <Dialog title="Give" onClose={onClose}>
      <ActForm
        running={running}
        act={gift()}
        label={`Give to ${to.row.name}`}
        preview={
          amount.ok && (item ? itemText({ ...item, count: amount.value }) : formatCredits(amount.value))
        }
        onDone={() => {
          clear();
          onClose();
        }}
      >
        <div class="fields">
          <Select
            label="From"
            value={from.id}
            options={optionsOf(people)}
            onChange={(from) => change({ from, what: CREDITS, count: "1" })}
          />
          <Select label="To" value={to.id} options={optionsOf(others)} onChange={(to) => change({ to })} />
        </div>
        {what === undefined ? (
          <Note>{from.row.name} has nothing to give.</Note>
        ) : (
          <Select
            label="What"
            value={what}
            options={things}
            onChange={(what) => change({ what, count: "1" })}
          />
        )}
        {what === CREDITS && <AmountField label="Sum" text={draft.sum} onChange={(sum) => change({ sum })} />}
        {item && item.count > 1 && (
          <AmountField label="How many" text={draft.count} onChange={(count) => change({ count })} />
        )}
      </ActForm>
    </Dialog>
  );
}
