import { useMemo, useState } from "preact/hooks";
import { entryOf } from "../../../sheet/catalog";
import { DiceSwitch } from "../../../sheet/dice/DiceSwitch";
import { tableDice } from "../../../sheet/dice/roll";
import { noticeOf } from "../../../sheet/headline";
import { SlotsContext } from "../../../ui/bar";
import { showProblem } from "../../../ui/notice";
import { ResultStrip } from "../../../ui/ResultStrip";
import { Screen } from "../../../ui/Screen";
import { useLoaded } from "../../../ui/useLoaded";
import type { Guest } from "../guest/guest";
import { sitDown } from "../guest/joining";
import { request } from "../guest/requests";
import type { SeatValue } from "../guest/schema";
import { tableRulesOf } from "../records";
import { guests } from "../running";
import { seatStatus } from "../status";

function Seated({ guest }: { guest: Guest }) {
  const [main, setMain] = useState<HTMLElement | null>(null);
  const [beside, setBeside] = useState<HTMLElement | null>(null);
  const [next, setNext] = useState<HTMLElement | null>(null);
  const slots = useMemo(() => ({ main, beside, next }), [main, beside, next]);
  const { record } = guest;
  const { name, role, letter, requests } = record.value.value as SeatValue;
  const scene = letter?.scene;
  const { value: loaded } = useLoaded(
    async () => ({ kind: scene?.kind, rules: await tableRulesOf(scene?.kind ?? "") }),
    [scene?.kind],
  );
  const Seat = loaded?.kind === scene?.kind ? loaded?.rules?.scene?.Seat : undefined;
  const last = scene?.results.at(-1);
  const standing = useMemo(() => (last ? noticeOf(last, []) : { text: "Results show here." }), [last?.at]);
  const ask = (name: string, args: unknown) =>
    scene &&
    request(record, {
      scene: scene.id,
      moment: scene.moment,
      name,
      args,
      totals: [],
      appDice: !tableDice.peek(),
    }).catch(showProblem);
  return (
    <Screen
      title={name || "A table"}
      pageTitle="Table"
      game={entryOf(scene?.kind ?? "")?.game?.id}
      line={seatStatus(guest).text}
      strip={
        <>
          <div class="next-act" ref={setNext} />
          <ResultStrip standing={standing} />
        </>
      }
      bar={
        <>
          <DiceSwitch />
          <div class="side-action" ref={setBeside} />
          <div class="main-action" ref={setMain} />
        </>
      }
    >
      {!role && (
        <button type="button" onClick={() => sitDown(record, { player: "", role: "plays" })}>
          Play
        </button>
      )}
      <SlotsContext.Provider value={slots}>
        {scene && Seat && (
          <Seat view={scene.view} ask={ask} pending={requests} watching={role === "watches"} />
        )}
      </SlotsContext.Provider>
    </Screen>
  );
}

export function SeatScreen({ id }: { id: string }) {
  const guest = guests.value.get(id);
  return guest ? <Seated guest={guest} /> : null;
}
