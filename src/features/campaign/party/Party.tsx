import { Icon } from "../../../ui/Icon";
import type { Running } from "../useCampaign";
import { PersonRow } from "./PersonRow";

type Props = { running: Running; editing: boolean; onAdd: () => void };

export function Party({ running, editing, onAdd }: Props) {
  if (!running.party.length)
    return (
      <div class="campaign-empty">
        <h2 class="unseen">Party</h2>
        <h3>Nobody is in the party yet</h3>
        <p class="soft">
          {running.whole.game ? "Add" : "Choose a game, then add"} the players’ characters. Or Invite, in the
          menu, lets each bring her own.
        </p>
      </div>
    );
  return (
    <>
      <ul class="campaign-party" aria-label="The party">
        {running.party.map((person) => (
          <PersonRow key={person.id} running={running} person={person} editing={editing} />
        ))}
      </ul>
      {editing && (
        <button type="button" onClick={onAdd}>
          <Icon name="plus" />
          Add to the party
        </button>
      )}
    </>
  );
}
