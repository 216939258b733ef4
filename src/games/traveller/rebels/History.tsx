import { dateOf } from "../../../rules/traveller/rebels/generate";
import type { Service } from "../../../rules/traveller/rebels/schema";

/** A rebel's history entries from `from` on, oldest first. */
export function History({ service, from = 0 }: { service: Service; from?: number }) {
  return (
    <ol class="list">
      {service.history.slice(from).map(([month, text]) => (
        <li key={`${month} ${text}`}>
          <div>
            <small>{dateOf(month)}</small>
          </div>
          {text}
        </li>
      ))}
    </ol>
  );
}

export const Status = ({ service, dead }: { service: Service; dead: boolean }) => (
  <span class="tag">{dead ? "Dead" : service.underground ? "Underground" : "Active"}</span>
);
