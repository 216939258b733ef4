import type { Report } from "../../../rules/report";
import { isDead } from "../../../rules/traveller/character/condition";
import { recruitActions } from "../../../rules/traveller/rebels/actions";
import { useActor } from "../useActor";
import "../look.css";
import { useState } from "preact/hooks";
import * as z from "zod/mini";
import { MAX_NAME } from "../../../rules/fields";
import { rollWith } from "../../../rules/procedure";
import { formatCredits } from "../../../rules/traveller/character/possessions";
import {
  generate,
  MAX_START_AGE,
  MAX_YEARS,
  rollName,
  type Wishes,
  wishesSchema,
} from "../../../rules/traveller/rebels/generate";
import { MIN_AGE } from "../../../rules/traveller/rebels/tables";
import { newPsion, type Psion, psionSchema } from "../../../rules/traveller/schema";
import { formatUpp } from "../../../rules/traveller/upp";
import { appDie } from "../../../sheet/dice/roll";
import { useRecords } from "../../../sheet/records";
import { useKept } from "../../../sheet/useKept";
import { Card, Fold } from "../../../ui/Card";
import { Switch } from "../../../ui/choices";
import { NumberField } from "../../../ui/NumberField";
import { showProblem } from "../../../ui/notice";
import { TextField } from "../../../ui/TextField";
import { History, Status } from "./History";

const USUAL_WISHES: Wishes = { name: "", age: 18, years: 8, spare: true };
const REBEL = z.optional(psionSchema);

export function Page() {
  const records = useRecords();
  const [wishes, setWishes] = useKept("wishes", wishesSchema, USUAL_WISHES);
  const [rebel, setRebel] = useKept("rebel", REBEL, undefined);
  const [saving, setSaving] = useState(false);
  const wish =
    <K extends keyof Wishes>(key: K) =>
    (value: Wishes[K]) =>
      setWishes((old) => ({ ...old, [key]: value }));
  const save = (psion: Psion) => {
    setSaving(true);
    return records
      .create("psion", psion, `Joined the rebels. UPP ${formatUpp(psion.characteristics)}.`)
      .then(
        (id) => {
          setWishes(USUAL_WISHES);
          setRebel(undefined);
          records.open(id);
          return true;
        },
        (error) => {
          showProblem(error);
          return false;
        },
      )
      .finally(() => setSaving(false));
  };
  // A recruit has no record to change yet, so his roll ends by making one.
  const act = useActor(recruitActions, newPsion, (_label, change) => {
    const made = change(newPsion()) as Report<Psion>;
    return { ok: true, report: made, saved: save(made.after) };
  });
  const start = () =>
    act("enlist", { name: wishes.name.trim() || rollWith(rollName(), appDie), age: wishes.age });
  return (
    <div class="columns">
      <div class="stack">
        <Card title="A new rebel">
          <p>Let the dice make a whole one, or serve each quarter on the sheet and choose for yourself.</p>
          <div class="actions">
            <button
              type="button"
              class={rebel ? undefined : "primary"}
              onClick={() => setRebel(rollWith(generate(wishes), appDie))}
            >
              {rebel ? "Make another" : "Make a rebel"}
            </button>
            <button type="button" disabled={saving} onClick={start}>
              Quarter by quarter
            </button>
          </div>
        </Card>
        <Fold title="Options" hint={`Joins at ${wishes.age}`}>
          <TextField
            label="Name"
            placeholder="Left to the dice"
            value={wishes.name}
            max={MAX_NAME}
            onChange={wish("name")}
          />
          <div class="fields">
            <NumberField
              label="Age on joining"
              value={wishes.age}
              min={MIN_AGE}
              max={MAX_START_AGE}
              onChange={wish("age")}
            />
            <NumberField
              label="Years, at most"
              value={wishes.years}
              min={1}
              max={MAX_YEARS}
              onChange={wish("years")}
            />
          </div>
          <Switch
            label="Take back deaths"
            hint="A whole rebel always ends up alive and underground."
            checked={wishes.spare}
            onChange={wish("spare")}
          />
        </Fold>
      </div>
      <div class="stack" aria-live="polite">
        {rebel?.service && (
          <Card title={rebel.name} aside={<Status service={rebel.service} dead={isDead(rebel)} />}>
            <p>
              <b>{formatUpp(rebel.characteristics)}</b> · age {rebel.age} · {rebel.rank},{" "}
              {rebel.service.branch} · {formatCredits(rebel.credits)}
            </p>
            <p>{rebel.skills.map(({ name, level }) => `${name}-${level}`).join(", ")}</p>
            <button type="button" class="primary" disabled={saving} onClick={() => save(rebel)}>
              Save as a sheet
            </button>
            <div aria-live="off">
              <History service={rebel.service} />
            </div>
          </Card>
        )}
      </div>
    </div>
  );
}
