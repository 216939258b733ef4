import { termAmount } from "../../rules/derived";
import { formatChance } from "../../rules/odds";
import { nameOf } from "../../rules/tartars/counters";
import type { Order } from "../../rules/tartars/schema";
import { aim } from "../../rules/tartars/shot";
import type { Counter } from "../../rules/tartars/view";
import { ACTION_NAMES } from "../../rules/tartars/words";
import { Token } from "./Token";

type Props = { counter: Counter; order?: Order; why?: string; terrain: boolean; onClick: () => void };

/** An actor or a target, with the number needed, its terms and its odds; or why the man cannot be picked. */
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
              {aimed.needed.terms
                .map((term, at) => `${term.label}${at ? "" : ":"} ${termAmount(term, at)}`)
                .join(", ")}
              {aimed.beheads > 0 && `; beheads ${formatChance(aimed.beheads)}`}
            </small>
          </span>{" "}
          <span class="tm-needs">
            <b>{aimed.needed.value}+</b> <small>{formatChance(aimed.chance)}</small>
          </span>
        </>
      ) : (
        <span>
          {counter.name} <small>{why ?? "Choose a target"}</small>
        </span>
      )}
    </button>
  );
}
