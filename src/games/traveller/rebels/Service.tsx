import { useState } from "preact/hooks";
import { plural } from "../../../rules/text";
import type { plainActions } from "../../../rules/traveller/actions";
import { isDead, whyUnable } from "../../../rules/traveller/character/condition";
import { choiceOf, choose } from "../../../rules/traveller/rebels/choices";
import { Card } from "../../../ui/Card";
import { Note } from "../../../ui/Note";
import type { PsionProps } from "../props";
import { History, Status } from "./History";

const RECENT = 4;

export function Service({ value, edit, act }: PsionProps) {
  const [all, setAll] = useState(false);
  const { service } = value;
  if (!service) return null;
  const choice = choiceOf(value);
  const unable = whyUnable(value);
  const earlier = Math.max(0, service.history.length - RECENT);
  const roll = (label: string, name: keyof typeof plainActions) => (
    <button type="button" onClick={() => act(name, {})}>
      {label}
    </button>
  );
  return (
    <Card title="Rebel service" aside={<Status service={service} dead={isDead(value)} />}>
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
      ) : unable && !service.death ? (
        <Note>{unable}</Note>
      ) : (
        <div class="actions">
          {service.death
            ? roll("Take back the death", "takeBackDeath")
            : roll("Serve a quarter", "serveQuarter")}
          {!service.death && roll("Go underground", "goUnderground")}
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
