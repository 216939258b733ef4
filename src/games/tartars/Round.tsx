import { useState } from "preact/hooks";
import { whyNotMove } from "../../rules/tartars/move";
import type { CounterId, Order } from "../../rules/tartars/schema";
import { appToPlay } from "../../rules/tartars/steps";
import { living } from "../../rules/tartars/view";
import { turnText } from "../../rules/tartars/words";
import { MainAction } from "../../ui/bar";
import { Card } from "../../ui/Card";
import { Listen } from "./Announce";
import { Battlefield } from "./Battlefield";
import { DropCurtain } from "./Curtain";
import { Ending } from "./Ending";
import { Moving } from "./Moving";
import { Orders } from "./Orders";
import type { Play } from "./props";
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
        <Card title={turnText(view)} aside={<DropCurtain {...play} />}>
          <div class="stack" aria-live="polite">
            {now()}
          </div>
        </Card>
      ) : (
        <Ending {...play} result={view.result} />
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

function AppTurn({ act }: Play) {
  return (
    <>
      <p>It is the app's turn.</p>
      <MainAction onClick={() => act("playAppTurn", {})}>Let it play</MainAction>
    </>
  );
}
