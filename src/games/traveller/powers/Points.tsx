import { explain } from "../../../rules/derived";
import { plural } from "../../../rules/text";
import { whyUnable } from "../../../rules/traveller/character/condition";
import { pointsFree } from "../../../rules/traveller/cost";
import type { Psion } from "../../../rules/traveller/schema";
import { pointsInAll, pointsOf } from "../../../rules/traveller/uses/points";
import { ENDINGS, type Ending, stop } from "../../../rules/traveller/uses/running";
import { ownShields, shieldStrength } from "../../../rules/traveller/uses/shield";
import { hoursToRecover } from "../../../rules/traveller/uses/time";
import { setter } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card, Fold } from "../../../ui/Card";
import { Switch } from "../../../ui/choices";
import { Note } from "../../../ui/Note";
import { Pips } from "../../../ui/pictures";

const FORCED = Object.keys(ENDINGS).slice(1) as Ending[];

export function Points({ value, edit }: FormProps<Psion>) {
  const free = pointsFree(value);
  const points = pointsOf(value);
  const unable = whyUnable(value);
  const end = (id: number, ending?: Ending) => () =>
    edit("Stop a power", (latest) => stop(latest, id, ending));
  return (
    <Card title={`Rating ${value.rating ?? 0} · ${plural(free, "point")} free`}>
      <Pips left={free} total={pointsInAll(value)} />
      {points.terms.length > 1 && <small>{explain(points)}</small>}
      {value.rules === "book3" && value.spent > 0 && (
        <small>All are back after {plural(hoursToRecover(value), "hour")} of rest.</small>
      )}
      {unable && <Note>{unable}</Note>}
      {value.running.length > 0 && (
        <ul class="list" aria-label="Running powers">
          {value.running.map(({ id, name, holds, power, devicePays }) => (
            <li key={id} class="row">
              <span>
                {name}{" "}
                {holds > 0 && <span class="tag">{`${devicePays ? "device " : ""}holds ${holds}`}</span>}
              </span>
              <button
                type="button"
                aria-label={`Stop ${name}`}
                onClick={end(id, power === "mind-control" ? "dropped" : undefined)}
              >
                Stop
              </button>
              {power === "mind-control" && (
                <div class="psi-endings">
                  {FORCED.map((ending) => (
                    <button key={ending} type="button" onClick={end(id, ending)}>
                      {ENDINGS[ending]}
                    </button>
                  ))}
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

export function Shield({ value, edit }: FormProps<Psion>) {
  const shields = ownShields(value);
  const strength = shieldStrength(value, shields);
  const artificial = shieldStrength(value, { artificialShield: true });
  return (
    <Fold title="Mind shield" hint={strength ? `Strength ${strength}` : "None"}>
      <small>Natural shield: {shields.naturalShield || "none"}. With two shields, the stronger counts.</small>
      <Switch
        label="Wears an artificial shield"
        hint={`Strength ${artificial}${value.rules === "burke" ? ", and immune to telepathy" : ""}`}
        checked={value.artificialShield}
        onChange={setter(edit)("artificialShield", "Artificial shield")}
      />
    </Fold>
  );
}
