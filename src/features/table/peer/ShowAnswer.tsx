import { openings, peerAt } from "../../../table/peer";
import { Card } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { ShownCode } from "../../handoff";

/** On a seat's screen, the answer for the referee to read. It is nothing on another link, or once joined. */
export function ShowAnswer({ room }: { room: string }) {
  const [peer, opening] = [peerAt("seat", room), openings.value[room]];
  const { value: answer, error } = useLoaded(async () => opening && peer?.answer(opening), [peer, opening]);
  const state = peer?.state.value;
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (state === "cut off")
    return (
      <a class="button" href="#/receive">
        Scan again
      </a>
    );
  return state === "waiting" && answer ? (
    <Card title="Show this to whoever invited you">
      <ShownCode label="Answer" text={answer} />
    </Card>
  ) : null;
}
