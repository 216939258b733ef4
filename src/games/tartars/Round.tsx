import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { whyNotMove } from "../../rules/tartars/move";
import { hasGo } from "../../rules/tartars/paired";
import type { CounterId, Order } from "../../rules/tartars/schema";
import { appToPlay } from "../../rules/tartars/steps";
import { type Counter, findCounter, living, type View } from "../../rules/tartars/view";
import { turnText } from "../../rules/tartars/words";
import { MainAction, NextAct } from "../../ui/bar";
import { Glyph } from "../../ui/Icon";
import { Listen } from "./Announce";
import { Battlefield } from "./Battlefield";
import { Legend } from "./board/Legend";
import { DropCurtain } from "./Curtain";
import { Ending } from "./Ending";
import { Moving } from "./Moving";
import { Orders } from "./Orders";
import type { Play } from "./props";
import { Results } from "./Results";
import { Sheets } from "./Sheets";
import { Waiting } from "./Waiting";

type Choices = { scene: string; picked?: Counter; staying: CounterId[] };

/** The man who is to move, or whose target is being chosen. Each step of a turn starts afresh. */
function useSelection(view: View, scene: string) {
  const [made, setMade] = useState<Choices>();
  const { picked, staying }: Choices = made?.scene === scene ? made : { scene, staying: [] };
  const men = appToPlay(view) || (view.paired && !hasGo(view)) ? [] : living(view, view.turn);
  const free = view.step === "declare" ? men : men.filter(({ id }) => !whyNotMove(view, id));
  const next =
    view.step === "declare"
      ? (free.find(({ id }) => view.orders.some(({ actor }) => actor === id)) ?? free[0])
      : free.find(({ id }) => !staying.includes(id));
  // A man who has moved stays picked only until he moves again.
  const again = view.step === "move" ? men.filter(({ hex }) => hex === picked?.hex) : [];
  const man = [...free, ...again].find(({ id }) => id === picked?.id) ?? next;
  return {
    man,
    select: (id: CounterId) => setMade({ scene, staying, picked: findCounter(view, id) }),
    skip: () => man && setMade({ scene, staying: [...staying, man.id] }),
  };
}

/** All that the sheets show. A move changes none of it. */
const sheetsKey = ({ counters, shows }: View) =>
  JSON.stringify([shows, counters.map(({ id, state, stunned, tracks }) => [id, state, stunned, tracks])]);

/** One side's turn: the board, what to do now, and the sheets. */
export function Round({ earlier, ...play }: Play & { earlier: Order[] }) {
  const { view, act, dropCurtain } = play;
  const scene = `${view.round} ${view.turn} ${view.step}`;
  const { man, select, skip } = useSelection(view, scene);
  const field = useRef<HTMLDivElement>(null);
  const roll = useRef<HTMLDivElement>(null);
  const showMap = () => field.current?.parentElement?.scrollTo(0, 0);
  useEffect(() => void showMap(), [scene]);

  const sheets = useMemo(() => <Sheets {...play} />, [sheetsKey(view), act]);
  const legend = useMemo(() => <Legend terrain={view.terrain} />, [view.terrain]);
  const tools = useMemo(
    () => (
      <>
        <button type="button" class="tool tm-flip" onClick={() => roll.current?.scrollIntoView()}>
          <Glyph path="M5 3h14v18H5zM9 8h6M9 12h6M9 16h4" />
          See sheets
        </button>
        <DropCurtain tool dropCurtain={dropCurtain} />
      </>
    ),
    [dropCurtain],
  );

  function now() {
    if (appToPlay(view)) return <AppTurn {...play} />;
    if (view.paired && !hasGo(view)) return <Waiting {...play} />;
    if (view.step === "listen") return <Listen {...play} />;
    if (view.step === "handover") return <Results {...play} />;
    if (view.step === "move" && view.onScreen) return <Moving {...play} mover={man} onStay={skip} />;
    const choose = (id: CounterId) => {
      select(id);
      showMap();
    };
    return <Orders {...play} earlier={earlier} selected={man?.id} onSelect={choose} />;
  }

  if (view.result !== "playing" || !view.onScreen)
    return (
      <div class="columns">
        {view.result === "playing" ? (
          <div class="stack">
            <div class="row">
              <h2 class="tm-turn">{turnText(view)}</h2>
              <DropCurtain dropCurtain={dropCurtain} />
            </div>
            {now()}
          </div>
        ) : (
          <Ending {...play} result={view.result} />
        )}
        <div class="stack tm-sheets">{sheets}</div>
      </div>
    );
  return (
    <div ref={field} class="board-screen tm-field">
      <Battlefield {...play} scene={scene} selected={man?.id} onSelect={select} tools={tools} />
      <div ref={roll} class="stack tm-sheets">
        <button type="button" class="quiet tm-flip" onClick={showMap}>
          Show the map
        </button>
        {now()}
        {sheets}
        {legend}
      </div>
    </div>
  );
}

function AppTurn({ act }: Play) {
  return (
    <>
      <NextAct>
        <p>It is the app's turn.</p>
      </NextAct>
      <MainAction onClick={() => act("playAppTurn", {})}>Let it play</MainAction>
    </>
  );
}
