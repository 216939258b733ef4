import { useContext, useState } from "preact/hooks";
import { formatChance } from "../../../../rules/odds";
import { plural } from "../../../../rules/text";
import { nameOfUse, pointsFree } from "../../../../rules/traveller/cost";
import { secretOf, unseenIn } from "../../../../rules/traveller/firefight/covert";
import { findFighter, nameOf } from "../../../../rules/traveller/firefight/fighters";
import { needsVictim, type PowerOrder, planPower } from "../../../../rules/traveller/firefight/powers";
import type { Fighter } from "../../../../rules/traveller/firefight/schema";
import { reachOf } from "../../../../rules/traveller/reach";
import { lazy } from "../../../../ui/lazy";
import type { FirefightProps } from "../props";
import { MindsContext } from "./minds";
import "./psi.css";

const PowerDialog = lazy(async () => (await import("./PowerDialog")).PowerDialog);

type Props = Pick<FirefightProps, "value" | "act"> & { fighter: Fighter; target?: Fighter };

/** A fighter's powers: one tap for each that takes a victim, and a dialog for the rest. Nothing for one who has none. */
export function Powers({ value, act, fighter, target }: Props) {
  const minds = useContext(MindsContext);
  const [asked, setAsked] = useState<PowerOrder>();
  if (!minds) return null;
  const { id } = fighter;
  const secret = secretOf(minds.secrets, fighter);
  const psion = secret?.psion ?? fighter.sheet;
  const reach = reachOf(psion);
  const learned = reach.flatMap((each) => each.learned);
  const first = learned.find(({ use }) => !needsVictim(use.power)) ?? learned[0] ?? reach[0]?.ahead[0];
  if (!first && !psion.running.length && !fighter.turned) return null;
  const aimed = { id, ...(target && { target: target.id }) };
  const quick = (target ? learned : [])
    .filter(({ use }) => needsVictim(use.power))
    .map(({ use }) => {
      const order = { ...use, ...aimed };
      return { order, ...planPower(value, order, unseenIn(value, minds.secrets, order)) };
    });
  return (
    <section class="ff-powers" aria-label="Powers">
      {first && (
        <small>
          {secret ? "In secret" : "Powers"} · {plural(pointsFree(psion), "point")} free
          {target &&
            quick[0] &&
            ` · ${nameOf(target)}: ${quick[0].shield ? `shield ${quick[0].shield}` : "no shield"}`}
        </small>
      )}
      {quick.map(({ order, cost, chance, whyNot }) => (
        <button
          type="button"
          key={`${order.power} ${order.device}`}
          class={whyNot.length ? "quiet" : undefined}
          onClick={() => (whyNot.length ? setAsked(order) : minds.use(order))}
        >
          {nameOfUse(order, psion)}{" "}
          <small>
            {cost && `${cost.value} pt`}
            {whyNot.length ? " · cannot" : chance !== undefined && ` · ${formatChance(chance)}`}
          </small>
        </button>
      ))}
      {first && (
        <button type="button" class="quiet" onClick={() => setAsked({ ...first.use, ...aimed })}>
          {quick.length ? "Other…" : "Use a power"}
        </button>
      )}
      {psion.running.map((power) => {
        const victim = findFighter(value, power.victim?.id);
        return (
          <button type="button" key={power.id} onClick={() => minds.stop(id, power.id)}>
            Stop {victim ? `controlling ${nameOf(victim)}` : power.name}
          </button>
        );
      })}
      {fighter.turned && (
        <button type="button" class="quiet" onClick={() => act("rejoin", { id })}>
          Back to own side
        </button>
      )}
      {asked?.id === id && (
        <PowerDialog
          fight={value}
          order={asked}
          unseen={unseenIn(value, minds.secrets, asked)}
          onChange={setAsked}
          onUse={minds.use}
          onClose={() => setAsked(undefined)}
        />
      )}
    </section>
  );
}
