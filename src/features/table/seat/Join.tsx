import { useMemo } from "preact/hooks";
import { findsTurn } from "../../../table/codes";
import { readInvitation } from "../../../table/invitation";
import { DeadEnd } from "../../../ui/DeadEnd";
import { renameAddress } from "../../../ui/navigation";
import { messageOf } from "../../../ui/notice";
import { Screen } from "../../../ui/Screen";
import { useLoaded } from "../../../ui/useLoaded";
import { useOnce } from "../../../ui/useOnce";
import { store } from "../../storage";
import { takeTurn } from "../codes/taking";
import { findSeat, takeSeat } from "../guest/joining";
import { startTables } from "../start";

/** The invitation leaves the address at once, so this tab keeps it for a reload until the seat is taken. */
const UNANSWERED = "muster:invitation";

function goToSeat(id: string) {
  sessionStorage.removeItem(UNANSWERED);
  location.replace(`#/seat/${id}`);
}

/** Nothing is contacted until she has seen the host's name and agreed. */
export function Join(props: { text: string }) {
  const once = useOnce();
  const text = useMemo(() => props.text || (sessionStorage.getItem(UNANSWERED) ?? ""), [props.text]);
  const { value: invitation, error } = useLoaded(async () => {
    // The invitation holds the seat's key.
    renameAddress("#/join");
    const read = findsTurn(text) ? undefined : await readInvitation(text);
    if (!read || read.via.type === "codes") {
      await startTables(true);
      return void location.replace(`#/record/${await takeTurn(text)}`);
    }
    sessionStorage.setItem(UNANSWERED, text);
    // Taking a known seat again hands its link the new offer.
    return (await findSeat(store, read)) ? void goToSeat(await takeSeat(store, read)) : read;
  }, [text]);
  if (error)
    return (
      <DeadEnd
        title={findsTurn(text) ? "This turn code was not taken" : "This invitation does not open"}
        reason={messageOf(error)}
      />
    );
  if (!invitation) return null;
  const { via } = invitation;
  return (
    <Screen title="Join a table">
      <div class="prose">
        <p>
          {via.type === "relay" ? (
            <>
              Muster will contact <b>{new URL(via.url).host}</b>, which passes messages on and cannot read
              them.
            </>
          ) : (
            "The two phones talk to each other. No server is contacted."
          )}
        </p>
        <div class="actions">
          <button
            type="button"
            class="primary"
            onClick={() => once(() => takeSeat(store, invitation).then(goToSeat))}
          >
            Join
          </button>
        </div>
      </div>
    </Screen>
  );
}
