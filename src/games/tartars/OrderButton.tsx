import { termAmount } from "../../rules/derived";
import { formatChance } from "../../rules/odds";
import { nameOf } from "../../rules/tartars/counters";
import type { Order } from "../../rules/tartars/schema";
import { type Aim, aim } from "../../rules/tartars/shot";
import type { Counter } from "../../rules/tartars/view";
import { ACTION_NAMES, needsText } from "../../rules/tartars/words";
import { Token } from "./Token";

type Props = { counter: Counter; order?: Order; why?: string; terrain: boolean; onClick: () => void };

/** The ground's part in the number needed, and the chance of a beheading. */
export function asideOf({ needed, beheads }: Extract<Aim, { allowed: true }>) {
  const parts = needed.terms.slice(1).map((term) => `${term.label} ${termAmount(term, 1)}`);
  if (beheads > 0) parts.push(`beheads ${formatChance(beheads)}`);
  return parts.length ? ` (${parts.join(", ")})` : "";
}

/** A man, with the number needed, its terms and its odds; or why the man cannot be picked. */
export function OrderButton({ counter, order, why, terrain, onClick }: Props) {
  const aimed = order && aim(order.action, order, terrain);
  return (
    <button type="button" class="tm-pick" disabled={Boolean(why)} onClick={onClick}>
      <Token id={counter.id} gone={counter.state !== "living"} />
      {order && aimed?.allowed ? (
        <>
          <span>
            {order.actor === counter.id && <span class="unseen">{counter.name}: </span>}
            {ACTION_NAMES[order.action]} {order.action === "preach" ? "to" : "at"} {nameOf(order.target)}{" "}
            <small>
              {needsText(order, terrain)}
              {asideOf(aimed)}
            </small>
          </span>{" "}
          <b class="tm-needs">{formatChance(aimed.chance)}</b>
        </>
      ) : (
        <span>
          {counter.name} <small>{why ?? "Choose a target"}</small>
        </span>
      )}
    </button>
  );
}
