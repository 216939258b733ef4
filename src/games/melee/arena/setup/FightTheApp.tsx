import { fightAgainstApp } from "../../../../rules/melee/arena/challenge";
import { withTickets } from "../../../../rules/melee/fight/tickets";
import type { Troop } from "../../../../rules/melee/fight/troops";
import type { Warrior } from "../../../../rules/melee/schema";
import { useRecords } from "../../../../sheet/records";
import { newSerial } from "../../../../sheet/serial";
import { useOnce } from "../../../../ui/useOnce";
import { PeoplePicker } from "../../fight/PeoplePicker";

type Props = { warrior: Warrior; id: string; onClose: () => void };

/** Asks for a warrior's foes, and opens a new fight against them. A hidden warrior's fight is hidden too. */
export function FightTheApp({ warrior, id, onClose }: Props) {
  const records = useRecords();
  const once = useOnce();
  async function start(foes: Troop) {
    const fight = withTickets(fightAgainstApp(warrior, id, foes, records.hidden), newSerial());
    await records.open(await records.create("fight", fight, "Started"));
  }
  return (
    <PeoplePicker
      title="Pick his foes"
      side={1}
      onPick={(foes) => once(() => start(foes))}
      onClose={onClose}
    />
  );
}
