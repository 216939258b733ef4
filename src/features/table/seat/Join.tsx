import { readInvitation } from "../../../table/invitation";
import { DeadEnd } from "../../../ui/DeadEnd";
import { messageOf } from "../../../ui/notice";
import { Screen } from "../../../ui/Screen";
import { useLoaded } from "../../../ui/useLoaded";
import { useOnce } from "../../../ui/useOnce";
import { store } from "../../storage";
import { takeSeat } from "../guest/joining";
import { startTables } from "../start";

/** Nothing is contacted until she has seen the host's name and agreed. */
export function Join({ text }: { text: string }) {
  const once = useOnce();
  const { value: invitation, error } = useLoaded(() => readInvitation(text), [text]);
  if (error) return <DeadEnd title="This invitation does not open" reason={messageOf(error)} />;
  if (!invitation) return null;
  const { via } = invitation;
  const join = async () => {
    const id = await takeSeat(store, invitation);
    await startTables(true);
    location.replace(`#/seat/${id}`);
  };
  return (
    <Screen title="Join a table">
      <p>
        {via.type === "relay" ? `Muster will contact ${new URL(via.url).host}.` : "No server is contacted."}
      </p>
      <button type="button" class="primary" onClick={() => once(join)}>
        Join
      </button>
    </Screen>
  );
}
