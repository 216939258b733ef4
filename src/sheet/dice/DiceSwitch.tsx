import { Icon } from "../../ui/Icon";
import { notice } from "../../ui/notice";
import { tableDice } from "./roll";

export function DiceSwitch() {
  const flip = () => {
    tableDice.value = !tableDice.value;
    notice.value = {
      text: tableDice.value ? "You throw the dice; Muster asks for each total." : "Muster rolls the dice.",
    };
  };
  return (
    <button type="button" class="tool" aria-pressed={tableDice.value} onClick={flip}>
      <Icon name="die" />
      My dice
    </button>
  );
}
