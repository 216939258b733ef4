import { useState } from "preact/hooks";
import { whyNotMove } from "../../rules/tartars/move";
import { playAppTurn } from "../../rules/tartars/opponent";
import type { CounterId, Order } from "../../rules/tartars/schema";
import { rematch } from "../../rules/tartars/shortcuts";
import { appToPlay } from "../../rules/tartars/steps";
import { ENDINGS } from "../../rules/tartars/victory";
import { living } from "../../rules/tartars/view";
import { turnText } from "../../rules/tartars/words";
import { useRecords } from "../../sheet/records";
import { Card } from "../../ui/Card";
import { MainAction } from "../../ui/MainAction";
import { useOnce } from "../../ui/useOnce";
import { Listen } from "./Announce";
import { Battlefield } from "./Battlefield";
import { Moving } from "./Moving";
import { Orders } from "./Orders";
import type { Play } from "./props";
import { Recap } from "./Recap";
import { Results } from "./Results";
import { Sheets } from "./Sheets";

/** One side's turn: what to do now, the board and the sheets. */
export function Round({ earlier, ...play }: Play & { earlier: Order[] }) {
  const { view } = play;
  const [picked, pick] = useState<{ id?: CounterId; step: string }>();
  const [staying, setStaying] = useState<CounterId[]>([]);
  const men = living(view, view.turn);
  const chosen = men.find(({ id }) => id === picked?.id && picked.step === view.step);
  const movers = appToPlay(view) ? [] : men.filter(({ id }) => !whyNotMove(view, id));
  const mover = movers.find((each) => each === chosen) ?? movers.find(({ id }) => !staying.includes(id));
  const stay = () => {
    if (mover) setStaying([...staying, mover.id]);
    pick(undefined);
  };

  function now() {
    if (appToPlay(view)) return <AppTurn {...play} />;
    if (view.step === "listen") return <Listen {...play} />;
    if (view.step === "handover") return <Results {...play} />;
    if (view.step === "move" && view.onScreen) return <Moving {...play} mover={mover} onStay={stay} />;
    return <Orders {...play} earlier={earlier} />;
  }

  return (
    <div class="columns tm-round">
      {view.result === "playing" ? (
        <Card title={turnText(view)}>
          <div class="stack" aria-live="polite">
            {now()}
          </div>
        </Card>
      ) : (
        <div class="card tm-ending">
          <h2>{ENDINGS[view.result].title}</h2>
          <p>
            {ENDINGS[view.result].why} {view.way === "own" && "Tell the other player, and compare sheets."}
          </p>
          <Recap events={view.thisTurn} />
          <PlayAgain view={view} />
        </div>
      )}
      {view.onScreen && (
        <Battlefield
          {...play}
          selected={view.step === "declare" ? chosen?.id : mover?.id}
          onSelect={(id) => pick({ id, step: view.step })}
        />
      )}
      <div class="stack">
        <Sheets {...play} />
      </div>
    </div>
  );
}

/** A new record, so the finished game is kept; and away from the bar, so a double tap does not skip the ending. */
function PlayAgain({ view }: Pick<Play, "view">) {
  const records = useRecords();
  const once = useOnce();
  const start = async () =>
    records.open(await records.create("tartars-game", rematch(view), "Started a rematch"));
  return (
    <button type="button" class="primary" onClick={() => once(start)}>
      Play again
    </button>
  );
}

function AppTurn({ roll }: Play) {
  const play = () => roll("The app's turn", playAppTurn);
  return (
    <>
      <p>It is the app's turn.</p>
      <MainAction onClick={play}>Let it play</MainAction>
    </>
  );
}
