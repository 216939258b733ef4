import type { Game, Settings, Way } from "../../rules/tartars/schema";
import { configure } from "../../rules/tartars/setup";
import { WAY_NAMES } from "../../rules/tartars/words";
import { tableDice } from "../../sheet/dice/roll";
import type { Edit } from "../../sheet/edit";
import { MainAction, NextAct, SideAction } from "../../ui/bar";
import { Card } from "../../ui/Card";
import { Choice, Switch } from "../../ui/choices";
import { freshSeed, type Play } from "./props";
import { Token } from "./Token";

const WAYS: [Way, string][] = [
  ["pass", "Two players, with a curtain between turns."],
  ["app", "The app plays the other side."],
  ["own", "A phone each, or a phone and paper."],
  ["open", "Both sheets show: solitaire, or a referee."],
];
const SIDES = [
  { value: "tartars", label: "Tartars" },
  { value: "martyrs", label: "Martyrs" },
] as const;

export function NewGame({ view, act, edit, onInvite }: Play & { edit: Edit<Game>; onInvite: () => void }) {
  const set =
    <K extends keyof Settings>(key: K, label: string) =>
    (value: Settings[K]) =>
      edit(label, (game) => configure(game, { [key]: value }), { quiet: true });
  const start = () => act("start", { seed: freshSeed(), inSight: tableDice.value });
  return (
    <div class="stack">
      <div class="tm-intro">
        <Token id="T1" picture />
        <p>Five Tartars try to kill five Martyrs, who try to convert them first.</p>
        <Token id="M1" picture />
        <a class="button" href="#/tartars/rules">
          Learn how to play
        </a>
      </div>
      <div class="columns tm-sheets">
        <Card title="How will you play?">
          {WAYS.map(([way, hint]) => (
            <button
              key={way}
              type="button"
              class="option tm-way"
              aria-pressed={view.way === way}
              onClick={() => set("way", `Chose ${WAY_NAMES[way]}`)(way)}
            >
              <b>{WAY_NAMES[way]}</b> <small>{hint}</small>
            </button>
          ))}
          {(view.way === "own" || view.way === "app") && (
            <Choice
              label="My side"
              value={view.mine}
              options={SIDES}
              onChange={set("mine", "Chose a side")}
            />
          )}
        </Card>
        <Card title="Options">
          <Switch
            label="On-screen board"
            hint="Turn it off to use a map on the table."
            checked={view.onScreen}
            disabled={view.way === "app"}
            onChange={set("onScreen", "Chose the board")}
          />
          {!view.onScreen && (
            <a class="button" href="#/blank/tartars-kit">
              Print the map and counters
            </a>
          )}
          <Switch
            label="Terrain"
            hint="Woods, hills, marsh and the stream count."
            checked={view.terrain}
            onChange={set("terrain", "Switched terrain")}
          />
          <Switch
            label="Shock and doubt"
            hint="A heavy hit costs a man two turns."
            checked={view.shockAndDoubt}
            onChange={set("shockAndDoubt", "Switched shock and doubt")}
          />
          <button type="button" onClick={() => act("beginSetup", {})}>
            Type my own numbers
          </button>
        </Card>
      </div>
      {view.way === "own" && (
        <>
          <NextAct>
            <small class="soft">For a phone each, tap Invite first.</small>
          </NextAct>
          <SideAction onClick={onInvite}>Invite</SideAction>
        </>
      )}
      <MainAction onClick={start}>{view.way === "own" ? "Start" : "Roll and start"}</MainAction>
    </div>
  );
}
