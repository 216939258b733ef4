import { useState } from "preact/hooks";
import { peerAt } from "../../../table/peer";
import { findsAnswer } from "../../../table/peer-greeting";
import { Note, Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { CodeReader } from "../../handoff";

/** The `opening` for a seat's invitation, once its table is running. An answered one gives way to a fresh one. */
export const openingFor = (room: string) => peerAt("owner", room)?.offer();

/** Goes under a phone-to-phone invitation, and takes the player's answer to it. */
export function TakeAnswer({ room }: { room: string }) {
  const [problem, setProblem] = useState("");
  const [taken, setTaken] = useState(false);
  const peer = peerAt("owner", room);
  if (!peer) return null;
  const advice = peer.problem.value;
  async function take(text: string) {
    setProblem("");
    await peer?.accept(text).then(
      () => setTaken(true),
      (error) => setProblem(messageOf(error)),
    );
  }
  return (
    <>
      <p role="status">
        {!taken
          ? "Once the player has scanned this, her phone shows an answer. Read it here."
          : peer.state.value === "joined"
            ? "The phones are linked."
            : "Linking the phones…"}
      </p>
      {problem && <Problem>{problem}</Problem>}
      {advice && <Note>{advice}</Note>}
      {!taken && (
        <CodeReader label="The player’s answer" finds={findsAnswer} onCode={take} onProblem={setProblem} />
      )}
    </>
  );
}
