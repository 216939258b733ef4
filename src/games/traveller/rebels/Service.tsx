import { useState } from "preact/hooks";
import { plural } from "../../../rules/text";
import { choiceOf, choose } from "../../../rules/traveller/rebels/choices";
import { goUnderground, serveQuarter, takeBackDeath } from "../../../rules/traveller/rebels/quarter";
import type { Psion } from "../../../rules/traveller/schema";
import { roller } from "../../../sheet/dice/roll";
import type { FormProps } from "../../../sheet/kind";
import { Card } from "../../../ui/Card";
import { History, Status } from "./History";

const RECENT = 4;

export function Service({ value, edit }: FormProps<Psion>) {
  const [all, setAll] = useState(false);
  const { service } = value;
  if (!service) return null;
  const choice = choiceOf(value);
  const earlier = Math.max(0, service.history.length - RECENT);
  const act = (label: string, rule: typeof serveQuarter) => (
    <button type="button" onClick={() => roller(value, edit)(label, rule)}>
      {label}
    </button>
  );
  return (
    <Card title="Rebel service" aside={<Status service={service} />}>
      <p>
        Rank {service.rank} · {plural(service.months, "month")} since joining
      </p>
      {choice ? (
        <fieldset class="field">
          <legend>{choice.question}</legend>
          <div class="actions">
            {choice.options.map((option) => (
              <button
                key={option}
                type="button"
                onClick={() => edit(choice.question, (latest) => choose(latest, option))}
              >
                {option}
              </button>
            ))}
          </div>
        </fieldset>
      ) : (
        <div class="actions">
          {service.death ? act("Take back the death", takeBackDeath) : act("Serve a quarter", serveQuarter)}
          {!service.death && act("Go underground", goUnderground)}
        </div>
      )}
      {service.history.length > 0 && <History service={service} from={all ? 0 : earlier} />}
      {earlier > 0 && (
        <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show the latest only" : "Show the whole history"}
        </button>
      )}
    </Card>
  );
}
