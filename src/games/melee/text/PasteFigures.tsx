import { useMemo } from "preact/hooks";
import { addPasted } from "../../../rules/melee/fight/joining";
import type { Warrior } from "../../../rules/melee/schema";
import { plural } from "../../../rules/text";
import { type Offer, PasteBox } from "../../../sheet/pasting/PasteBox";
import type { FightProps } from "../fight/props";
import { readerUnder } from "./reader";

type Props = Omit<FightProps, "act"> & { side: number; onDone: () => void };

/** Adds figures from text to one side, as one step of Undo. */
export function PasteFigures({ fight, edit, side, onDone }: Props) {
  const games = useMemo(
    (): [Offer<Warrior>] => [{ id: "melee", title: "Melee", reader: readerUnder(fight.rules) }],
    [fight.rules],
  );
  async function add(warriors: Warrior[], made: () => void) {
    const outcome = edit("Added figures", (latest) => addPasted(latest, side, warriors));
    // The dialog itself shows why a change was refused.
    if (outcome.ok && (await outcome.saved)) warriors.forEach(made);
    else throw new Error("");
  }
  return (
    <PasteBox
      name={`paste-${side}`}
      games={games}
      action={(count) => `Add ${count > 1 ? plural(count, "figure") : "the figure"}`}
      take={add}
      onDone={onDone}
    />
  );
}
