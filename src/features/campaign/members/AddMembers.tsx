import "./members.css";
import { useState } from "preact/hooks";
import type { Role } from "../../../rules/campaign/schema";
import { games, kinds } from "../../../sheet/catalog";
import type { KindEntry } from "../../../sheet/game";
import { useRecords } from "../../../sheet/records";
import { Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { useOnce } from "../../../ui/useOnce";
import { store } from "../../storage";
import type { Running } from "../useCampaign";
import { canJoin, isShadow, suitsGame } from "./admit";
import { leaveFor } from "./elsewhere";
import { NewMember } from "./NewMember";
import { PickMembers } from "./PickMembers";
import { startFight } from "./startFight";
import { WORDS } from "./words";

/** The kinds that can fill a role in a campaign of this game. */
function kindsFor(role: Role, game: string) {
  const roleOf = (entry: KindEntry) => (isShadow(entry) ? "party" : (entry.role ?? "note"));
  return kinds().filter(
    (entry) =>
      canJoin(entry) && suitsGame(entry, game) && roleOf(entry) === (role === "other" ? "party" : role),
  );
}

type WayProps = { title: string; hint: string; onClick: () => void };

const Way = ({ title, hint, onClick }: WayProps) => (
  <button type="button" class="option" onClick={onClick}>
    <b>{title}</b> <small>{hint}</small>
  </button>
);

type Props = { running: Running; role: Role; onClose: () => void };

/** The ways into a campaign: made in it, picked, pasted or received. */
export function AddMembers({ running, role, onClose }: Props) {
  const { company, whole } = running;
  const { own } = company;
  const records = useRecords();
  const once = useOnce();
  const [picking, setPicking] = useState(false);
  const [hidden, setHidden] = useState(false);
  const game = games().find(({ id }) => id === whole.game);
  const fitting = kindsFor(role, whole.game);
  // A folded game has no one kind of character to make.
  const entry = fitting.find(
    (each) => !each.hiddenOnly && (!each.game || (each.game === game && !game.folded)),
  );
  const people = role === "party" || role === "other";
  const fight = role === "fight" && company.game?.fight;
  const go = (screen: string, inSecret: boolean) => () => once(() => leaveFor(screen, own, role, inSecret));

  if (picking)
    return (
      <Dialog title={WORDS[role].add} onClose={onClose}>
        <PickMembers running={running} role={role} kinds={fitting.map(({ id }) => id)} />
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
      </Dialog>
    );
  return (
    <Dialog title={WORDS[role].add} onClose={onClose}>
      {store.vault.records.value && !own.hidden && (
        <Switch
          label="Make it hidden"
          hint="For what is new or pasted. The campaign stays visible."
          checked={hidden}
          onChange={setHidden}
        />
      )}
      {fight && (
        <Way
          title={fight.label}
          hint="With the living party in it."
          onClick={() => startFight(running, records, { hidden })}
        />
      )}
      {entry && <NewMember {...{ own, entry, role, hidden }} onMade={onClose} />}
      <Way title="Pick" hint="From the records on this device." onClick={() => setPicking(true)} />
      {people && !game?.folded && (
        <Way
          title="Paste"
          hint="Characters as text or a file."
          onClick={go(game?.reader ? `${game.id}/paste` : "paste", hidden)}
        />
      )}
      <Way title="Receive" hint="A code or a file from another phone." onClick={go("receive", false)} />
      {people &&
        game?.pages.map(
          ({ route, tool, makes }) =>
            tool &&
            makes && (
              <Way key={route} title={tool.label} hint={makes} onClick={go(`${game.id}/${route}`, hidden)} />
            ),
        )}
    </Dialog>
  );
}
