import { useState } from "preact/hooks";
import { type CodeLink, findsTurn, writeTurn } from "../../../table/codes";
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
  const letter = (here?.link as CodeLink | undefined)?.latest?.value;
  const { value: code } = useLoaded(async () => {
    if (!here || !letter) return undefined;
    const { key, via, end, role } = here;
    return role
      ? writeTurn(room, end, letter)
      : `${app}#/join/${writeTurn(room, end, letter, await writeInvitation({ room, key, via }))}`;
  }, [letter]);
  return code ? <ShownCode label="My turn code" text={code} /> : null;
}

/** What a paired game's screen has of its link: any fault, and the codes whenever it is not this side's go. */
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
  const byCodes = here.via.type === "codes";
  return (
    <>
      {here.fault && (
        <NextAct>
          <Problem>{here.fault}</Problem>
        </NextAct>
      )}
      {byCodes && (waiting || over) && <SideAction onClick={show("mine")}>My code</SideAction>}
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
