import "./seat.css";
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { plural } from "../../../rules/text";
import { entryOf } from "../../../sheet/catalog";
import { DicePrompt } from "../../../sheet/dice/DicePrompt";
import { DiceSwitch } from "../../../sheet/dice/DiceSwitch";
import { RecordsContext } from "../../../sheet/records";
import { SlotsContext } from "../../../ui/bar";
import { Choice } from "../../../ui/choices";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Dialog } from "../../../ui/Dialog";
import { Note, Problem } from "../../../ui/Note";
import { showProblem } from "../../../ui/notice";
import { Screen } from "../../../ui/Screen";
import { useLoaded } from "../../../ui/useLoaded";
import { recordsFor, store } from "../../storage";
import type { Guest } from "../guest/guest";
import { leaveSeat } from "../guest/joining";
import type { SeatValue } from "../guest/schema";
import { ShowAnswer } from "../peer/ShowAnswer";
import { type Held, tableRulesOf } from "../records";
import { guests, onScreen, runsElsewhere } from "../running";
import { startTables } from "../start";
import { seatStatus } from "../status";
import { askFor, useAnswer } from "./asking";
import { Chooser } from "./Chooser";
import { Results } from "./Results";
import { ShownCards } from "./ShownCards";

const BUZZ_MS = 80;
const TABS = ["Fight", "Campaign"].map((label) => ({ value: label, label }));

/** Undefined until this very kind's rules have loaded. */
function useRules(kind = "") {
  const { value } = useLoaded(async () => ({ kind, rules: await tableRulesOf(kind) }), [kind]);
  return value?.kind === kind ? value.rules : undefined;
}

/** Between fights, her character as the referee sees it; or her side of a game. */
function OwnSheet({ record, kind }: Held) {
  const { name, line } = kind.summarize(record.value.value);
  return (
    <a class="card seat-sheet" href={`#/record/${record.id}`}>
      <b>{name}</b> <small class="soft">{line}</small>
    </a>
  );
}

function Seated({ guest }: { guest: Guest }) {
  const { record } = guest;
  const [main, setMain] = useState<HTMLElement | null>(null);
  const [beside, setBeside] = useState<HTMLElement | null>(null);
  const [next, setNext] = useState<HTMLElement | null>(null);
  const slots = useMemo(() => ({ main, beside, next }), [main, beside, next]);
  const records = useMemo(() => recordsFor(store.visible, record.id), [record]);
  const ask = useCallback((name: string, args: unknown) => askFor(record, name, args), [record]);
  const [tab, setTab] = useState("Fight");
  const [leaving, setLeaving] = useState(false);
  const { name, room, role, letter, requests, open, seen, sheet } = record.value.value as SeatValue;
  const scene = role && letter?.scene;
  const [rules, sceneRules] = [useRules(letter?.kind), useRules(scene?.kind)?.scene];
  const Home = role && letter?.home !== undefined && rules?.home?.Home;
  const inScene = scene && (!Home || tab === "Fight");
  const watching = role === "watches";
  const ended = guest.ended.value;
  const problem = ended ?? guest.problem.value;
  const { state, text } = seatStatus(guest);
  const go = scene && sceneRules?.whoseGo(scene.view);
  const asked = open?.request;
  const passed =
    asked &&
    (scene?.id !== asked.scene || scene.moment !== asked.moment || sceneRules?.isPassed?.(scene.view, asked));
  useAnswer(record, open, Boolean(passed));
  useEffect(() => {
    // A page that has not been tapped since it loaded may not vibrate, and logs an error if it tries.
    if (go && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
  }, [go]);
  useLayoutEffect(() => setTab("Fight"), [go, scene?.id]);
  useLayoutEffect(() => {
    if (!sheet) return;
    onScreen.add(sheet);
    return () => void onScreen.delete(sheet);
  }, [sheet]);
  const leave = () => leaveSeat(store, record.id).then(() => location.replace("#/"), showProblem);
  return (
    <div class={watching ? "seat watching" : "seat"}>
      <Screen
        // Sitting down starts the screen afresh, so that the focus goes to its header.
        key={role}
        title={name || "A table"}
        pageTitle="Table"
        game={entryOf(scene?.kind ?? letter?.takes ?? letter?.kind ?? "")?.game?.id}
        line={
          <span role="status">
            {go && !requests[0] && (
              <>
                <b class="your-go">Your go</b> ·{" "}
              </>
            )}
            <span class="table-state" data-state={ended ? "cut off" : state}>
              {ended ? "Not at the table" : text}
            </span>
            {!ended && requests.length > 0 && ` · ${plural(requests.length, "request")} pending`}
          </span>
        }
        tools={
          guest.sheet.value && (
            <a class="button quiet" href={`#/record/${sheet}`}>
              {rules?.pair ? "My side" : "My sheet"}
            </a>
          )
        }
        strip={
          role && (
            <>
              <div class="next-act" ref={setNext} />
              <Results results={scene?.results} />
            </>
          )
        }
        bar={
          inScene &&
          !watching && (
            <>
              <DiceSwitch />
              <div class="side-action" ref={setBeside} />
              <div class="main-action" ref={setMain} />
            </>
          )
        }
      >
        {problem && <Problem>{problem}</Problem>}
        {!ended && <ShowAnswer room={room} />}
        {guest.sheetAway.value && (
          <Note>
            Your sheet is hidden, in the bin or erased. Results wait for it, and no changes are sent.
          </Note>
        )}
        <RecordsContext.Provider value={records}>
          {!role && !ended && rules && letter && (
            <Chooser seat={record} letter={letter} paired={Boolean(rules.pair)} />
          )}
          {!role && !ended && !letter?.kind && (
            <p class="soft">The table opens once the other phone answers.</p>
          )}
          {Home && scene && <Choice label="Show" hideLabel value={tab} options={TABS} onChange={setTab} />}
          {inScene && !watching && !scene.plays[0] && (
            <Note>You have no figure in sight. The referee can give you one.</Note>
          )}
          <SlotsContext.Provider value={slots}>
            {inScene
              ? sceneRules && (
                  <sceneRules.Seat
                    key={scene.id}
                    view={scene.view}
                    ask={ask}
                    pending={requests}
                    watching={watching}
                    onLeave={() => setLeaving(true)}
                  />
                )
              : (Home || rules?.pair) && (
                  <>
                    {Home && <Home view={letter?.home} />}
                    {guest.sheet.value && <OwnSheet {...guest.sheet.value} />}
                  </>
                )}
          </SlotsContext.Provider>
          <DicePrompt />
        </RecordsContext.Provider>
        {role && letter && <ShownCards seat={record} shown={letter.shown} seen={seen} />}
        <div class="actions seat-leave">
          <button type="button" class="quiet" onClick={() => setLeaving(true)}>
            Leave the table
          </button>
        </div>
        {leaving && (
          <Dialog title="Leave the table?" onClose={() => setLeaving(false)}>
            <p>
              Your own sheet stays in your library.{" "}
              {rules?.pair
                ? "Its turns stop crossing for good."
                : "To come back, ask to have your seat reissued."}
            </p>
            <button type="button" class="primary" onClick={leave}>
              Leave
            </button>
          </Dialog>
        )}
      </Screen>
    </div>
  );
}

export function SeatScreen({ id }: { id: string }) {
  const { value: started } = useLoaded(() => startTables(true).then(() => true), []);
  const guest = guests.value.get(id);
  if (guest) return <Seated guest={guest} />;
  if (!started) return null;
  return runsElsewhere.value ? (
    <DeadEnd title="Open in another tab" reason="Another tab has this seat now.">
      <button type="button" onClick={() => startTables(true)}>
        Play here
      </button>
    </DeadEnd>
  ) : (
    <DeadEnd title="No such seat" reason="This device has left that table. Ask for a new invitation." />
  );
}
