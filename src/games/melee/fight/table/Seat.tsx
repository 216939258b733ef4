import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { numbersOn } from "../../../../rules/melee/fight/joining";
import type { TableView } from "../../../../rules/melee/fight/table";
import { MAX_SAVING_DICE, SAVING_DICE, SAVING_SCORES } from "../../../../rules/melee/saving";
import { MAX_HITS } from "../../../../rules/melee/schema";
import type { Deed } from "../../../../rules/telling";
import { plural, unsigned } from "../../../../rules/text";
import type { SeatProps } from "../../../../sheet/table";
import { MainAction, NextAct, SideAction } from "../../../../ui/bar";
import { Card, Fold } from "../../../../ui/Card";
import { sideClass } from "../../../../ui/Counter";
import { Choice } from "../../../../ui/choices";
import { Dialog } from "../../../../ui/Dialog";
import { lazy } from "../../../../ui/lazy";
import { NumberField } from "../../../../ui/NumberField";
import { Tile } from "../Tile";
import "../../attack.css";
import "../fight.css";
import "../../../../sheet/scene.css";

const SeatOpening = lazy(async () => (await import("./SeatOpening")).SeatOpening);

type Props = SeatProps<TableView>;
type Next = NonNullable<TableView["next"]>;
type Foe = TableView["fighters"][number];

const numbersOf = ({ stLeft, st, adjDX, ma, stops }: NonNullable<Foe["own"]>) =>
  `ST ${unsigned(stLeft)} of ${st} · adjDX ${unsigned(adjDX)} · MA ${ma} · stops ${stops}`;

/** What the referee may call for outside an attack. */
function Mishaps({ id, button }: { id: Next["id"]; button: (deed: Deed) => VNode }) {
  const [dice, setDice] = useState(SAVING_DICE);
  const [damage, setDamage] = useState(1);
  return (
    <Fold title="Saving rolls and hits">
      <NumberField label="Dice" min={1} max={MAX_SAVING_DICE} value={dice} onChange={setDice} />
      <div class="actions">
        {SAVING_SCORES.map((against) =>
          button({ label: `Roll against ${against}`, name: "savingRoll", args: { id, against, dice } }),
        )}
      </div>
      <NumberField label="Hits past armour" min={1} max={MAX_HITS} value={damage} onChange={setDamage} />
      {button({
        label: `Take ${plural(damage, "hit")}`,
        name: "takeHits",
        args: { id, damage, from: "direct", missile: false },
      })}
    </Fold>
  );
}

/** Her next attack, pinned above the main button, and all else that the figure can do. */
function Go({ next, foe, ask, pending }: Pick<Props, "ask" | "pending"> & { next: Next; foe?: Foe }) {
  const { id, name, weapon, hasGo, ways, remedy, guard, deeds } = next;
  const [chosen, choose] = useState<{ way?: string; aim?: string; open?: boolean }>({});
  const way = ways.find((each) => each.name === chosen.way) ?? ways[0];
  const aim = way?.aims.find((each) => each.label === chosen.aim) ?? way?.aims[0];
  if (!way || !aim) return null;
  const odds = foe && aim.odds[next.foes.indexOf(foe.number)];
  const waits = pending.length > 0;
  const idle = waits || !hasGo;
  function send(act: string, args: unknown) {
    choose({});
    ask(act, args);
  }
  const button = ({ label, name, args }: Deed) => (
    <button
      type="button"
      key={name === "takeHits" ? name : label}
      disabled={waits}
      onClick={() => send(name, args)}
    >
      {label}
    </button>
  );
  const strike = () =>
    foe && send("strike", { id, target: { number: foe.number, name: foe.name }, situation: aim.situation });
  const aimAt = (aim: string) => choose({ ...chosen, aim });
  return (
    <>
      <NextAct>
        <section class="attack" aria-label="Next attack">
          <p class="attack-odds">
            <small>{`${name}${foe ? ` → ${foe.name}` : ""}, ${weapon}`}</small>{" "}
            <b>{odds?.needs ?? "No foe in sight"}</b> <span class="attack-why">{odds?.why}</span>
          </p>
          <div class="attack-row">
            {aim.situation.kind === "strike" ? (
              <Choice
                hideLabel
                label="Foe’s facing"
                value={aim.label}
                options={way.aims.map(({ label }) => ({ label, value: label }))}
                onChange={aimAt}
              />
            ) : (
              <select
                aria-label="Range"
                value={aim.label}
                onChange={(event) => aimAt(event.currentTarget.value)}
              >
                {way.aims.map(({ label }) => (
                  <option key={label}>{label}</option>
                ))}
              </select>
            )}
            {guard && button(guard)}
            <button type="button" aria-haspopup="dialog" onClick={() => choose({ ...chosen, open: true })}>
              Other
            </button>
          </div>
        </section>
      </NextAct>
      <SideAction disabled={idle} onClick={() => send("pass", { id })}>
        Pass
      </SideAction>
      <MainAction
        disabled={idle || (!remedy && (!odds || Boolean(odds.why)))}
        onClick={remedy ? () => send(remedy.name, remedy.args) : strike}
      >
        {waits ? "Waiting…" : (remedy?.label ?? way.name)}
      </MainAction>
      {chosen.open && (
        <Dialog title={name} onClose={() => choose({ ...chosen, open: false })}>
          {ways[1] && (
            <Choice
              label="Attack"
              value={way.name}
              options={ways.map(({ name }) => ({ label: name, value: name }))}
              onChange={(way) => choose({ way })}
            />
          )}
          {Object.entries(deeds).map(
            ([title, listed]) =>
              listed[0] && (
                <Card key={title} title={title}>
                  <div class="actions">{listed.map(button)}</div>
                </Card>
              ),
          )}
          <Mishaps id={id} button={button} />
        </Dialog>
      )}
    </>
  );
}

export function Seat(props: Props) {
  const { stage, turn, opening, fighters, next } = props.view;
  // It holds the turn, so that the dialog does not open again by itself in the next.
  const [declaring, setDeclaring] = useState(0);
  const [tapped, setTapped] = useState(0);
  const numbered = (number?: number) => fighters.find((each) => each.number === number);
  const foe = numbered(next?.foes.includes(tapped) ? tapped : next?.target);
  const shown = numbered(tapped) ?? foe;
  const hers = [shown, numbered(next?.id.number), ...fighters].find((each) => each?.own);
  const sides = [...new Set(fighters.map(({ side }) => side))];
  return (
    <div class={props.watching ? "scene large" : "scene"}>
      <h2 aria-live="polite">
        {turn > 0 && <small>Turn {turn} </small>}
        {stage}
      </h2>
      {opening?.initiative && <p>Initiative · {opening.initiative}</p>}
      {opening?.declarers[0] && (
        <>
          <button type="button" aria-haspopup="dialog" onClick={() => setDeclaring(turn)}>
            Charge, dodge, defend or disengage
          </button>
          {declaring === turn && <SeatOpening {...props} onClose={() => setDeclaring(0)} />}
        </>
      )}
      {hers?.own && (
        <p>
          <b>{hers.name}</b> {hers.part === "out" ? "is out of the fight" : numbersOf(hers.own)}
        </p>
      )}
      <div class="fight-roster facing">
        {sides.map((side, place) => (
          <section key={side} class={sideClass(place)} aria-label={side}>
            <header>
              <h2>{side}</h2>
            </header>
            <ul class="fight-figures">
              {fighters
                .filter((each) => each.side === side)
                .map(({ number, name, people, condition, declared, part, own }, at, members) => (
                  <Tile
                    key={number}
                    id={number}
                    name={name}
                    people={people}
                    side={place}
                    number={numbersOn(members.map((figure) => ({ figure })))[at] ?? 0}
                    left={own?.stLeft}
                    st={own?.st}
                    part={number === foe?.number ? "target" : part}
                    harms={condition.replace(/^Unhurt,? ?/, "")}
                    notes={[declared, part === "acts" ? "to act" : part === "done" && part]
                      .filter(Boolean)
                      .join(", ")}
                    onTap={setTapped}
                    plain
                  />
                ))}
            </ul>
          </section>
        ))}
      </div>
      {shown && <p class="soft">{`${shown.name}: ${shown.condition}. ${shown.gear}`}</p>}
      {next && <Go next={next} foe={foe} {...props} />}
    </div>
  );
}
