import { useState } from "preact/hooks";
import {
  MAX_SAVING_DICE,
  SAVING_DICE,
  SAVING_SCORES,
  savingChance,
  savingNumber,
} from "../../rules/melee/saving";
import { formatChance } from "../../rules/odds";
import { unsigned } from "../../rules/text";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import type { PlayProps } from "./props";

const DICE = Array.from({ length: MAX_SAVING_DICE }, (_, at) => ({ value: at + 1, label: `${at + 1}d` }));

export function SavingRoll({ figure, rules, act, onClose }: PlayProps & { onClose: () => void }) {
  const [dice, setDice] = useState(SAVING_DICE);
  return (
    <Dialog title="Saving roll" quick onClose={onClose}>
      <div class="melee-save-dice">
        <Choice label="Dice" value={dice} options={DICE} onChange={setDice} />
      </div>
      <fieldset class="actions melee-saves" aria-label="Roll against">
        {SAVING_SCORES.map((against) => {
          const needed = savingNumber(figure, against, rules);
          const roll = () => {
            onClose();
            act("savingRoll", { against, dice });
          };
          return (
            <button type="button" key={against} onClick={roll}>
              {against} <b>{unsigned(needed)}</b> <small>{formatChance(savingChance(needed, dice))}</small>
            </button>
          );
        })}
      </fieldset>
    </Dialog>
  );
}
