import { useState } from "preact/hooks";
import { findsTurn, writeTurn } from "../../../table/codes";
import { seal } from "../../../table/envelope";
import { writeInvitation } from "../../../table/invitation";
import { MainAction, NextAct, SideAction } from "../../../ui/bar";
import { Dialog } from "../../../ui/Dialog";
import type { PairProps } from "../../../ui/live";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { CodeReader, ShownCode } from "../../handoff";
import { onScreen } from "../running";
import { ends, takeTurn } from "./taking";

/** This phone's code. Until the other phone has answered, it also holds the invitation. */
export function MyCode({ room, app = new URL(".", location.href).href }: { room: string; app?: string }) {
  const here = ends().find((each) => each.room === room);
  const posted = here?.channel?.posted.value;
  const { value: code } = useLoaded(async () => {
    if (!here || !posted) return undefined;
    const { key, via, end, role } = here;
    const letter = await seal(key, end, posted, true);
    return role
      ? writeTurn(room, end, letter)
      : `${app}#/join/${writeTurn(room, end, letter, await writeInvitation({ room, key, via }))}`;
  }, [posted]);
  return code ? <ShownCode label="My turn code" text={code} /> : null;
}

/** What a paired game's screen has of its link: any fault, and codes between its goes while nothing else carries the turns. */
export function Pair({ waiting, over, children }: PairProps) {
  const [shown, setShown] = useState<"mine" | "theirs">();
  const [problem, setProblem] = useState("");
  const here = ends().find(({ game = "" }) => location.hash.endsWith(`/${game}`) || onScreen.has(game));
  if (!here) return <>{children}</>;
  const show = (which?: typeof shown) => () => {
    setShown(which);
    setProblem("");
  };
  const read = (text: string) =>
    takeTurn(text, here.game).then(show(), (error) => setProblem(messageOf(error)));
  const { via, role, channel, fault } = here;
  const byCodes =
    (waiting || over) && channel && (via.type === "codes" || (role && channel.link.state.value !== "joined"));
  return (
    <>
      <NextAct>
        {fault ? (
          <Problem>{fault}</Problem>
        ) : (
          byCodes && (
            <small class="soft">
              Show My code if the other phone lacks {over ? "the ending" : "your turn"}.
            </small>
          )
        )}
      </NextAct>
      {byCodes && <SideAction onClick={show("mine")}>My code</SideAction>}
      {byCodes && waiting ? <MainAction onClick={show("theirs")}>Read code</MainAction> : children}
      {shown && (
        <Dialog
          title={shown === "mine" ? "Show this to the other player" : "Read their turn"}
          onClose={show()}
        >
          {problem && <Problem>{problem}</Problem>}
          {shown === "mine" ? (
            <MyCode room={here.room} />
          ) : (
            <CodeReader label="Their turn code" finds={findsTurn} onCode={read} onProblem={setProblem} />
          )}
        </Dialog>
      )}
    </>
  );
}
