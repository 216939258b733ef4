import { rematch } from "../../rules/tartars/shortcuts";
import { ENDINGS } from "../../rules/tartars/victory";
import { useRecords } from "../../sheet/records";
import { MainAction } from "../../ui/bar";
import { useOnce } from "../../ui/useOnce";
import { DropCurtain } from "./Curtain";
import type { Play } from "./props";
import { Recap } from "./Recap";

/** Who won, and what can be done next. */
export function Ending({ view, act, dropCurtain, result }: Play & { result: keyof typeof ENDINGS }) {
  const { title, why } = ENDINGS[result];
  return (
    <div class="tm-ending">
      <h2>{title}</h2>
      <p>
        {why} {view.way === "own" && !view.paired && "Tell the other player, and compare sheets."}
      </p>
      <Recap events={view.thisTurn} />
      {view.endedByHand === "provisional" && (
        <>
          <p class="soft">
            A correction ended the game, so Undo or Edit can resume it. Showing both sheets ends it for good.
          </p>
          <div class="actions">
            <button type="button" onClick={() => act("confirmEnding", {})}>
              Show both sheets
            </button>
            <DropCurtain dropCurtain={dropCurtain} />
          </div>
        </>
      )}
      <PlayAgain view={view} />
    </div>
  );
}

/** A rematch is a new record, so the finished game is kept. */
function PlayAgain({ view }: Pick<Play, "view">) {
  const records = useRecords();
  const once = useOnce();
  const start = async () =>
    records.open(await records.create("tartars-game", rematch(view), "Started a rematch"));
  return <MainAction onClick={() => once(start)}>Play again</MainAction>;
}
