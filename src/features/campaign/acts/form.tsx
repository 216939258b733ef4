import "./form.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { PartyAct } from "../../../rules/campaign/acts";
import type { Deed } from "../../../rules/campaign/member";
import { MAX_NAME } from "../../../rules/fields";
import type { Parsed } from "../../../rules/text";
import { Problem } from "../../../ui/Note";
import { TextField } from "../../../ui/TextField";
import { useOnce } from "../../../ui/useOnce";
import type { Running } from "../useCampaign";

export type ActProps = { running: Running; onClose: () => void };

/** Those of the party whose sheets take any of these deeds. */
export const takersOf = ({ party }: Running, ...deeds: Deed["type"][]) =>
  party.flatMap((person) =>
    person.row && !person.binned && deeds.some((deed) => person.game.rules.deeds.includes(deed))
      ? person
      : [],
  );

export type Taker = ReturnType<typeof takersOf>[number];
type Ticks = Record<string, boolean>;

/** The living take part and the dead do not, unless `ticks` says otherwise. */
export const tickedOf = (people: readonly Taker[], ticks: Ticks) =>
  people.filter(({ id, row }) => ticks[id] ?? row.state !== "dead").map(({ id }) => id);

export function Who(props: { people: readonly Taker[]; ticks: Ticks; onChange: (ticks: Ticks) => void }) {
  const { people, ticks, onChange } = props;
  const ticked = tickedOf(people, ticks);
  const none = () => Object.fromEntries(people.map(({ id }) => [id, false]));
  return (
    <fieldset class="field">
      <legend>Who takes part</legend>
      <div class="campaign-who">
        {people.map(({ id, row }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={ticked.includes(id)}
              onChange={({ currentTarget }) => onChange({ ...ticks, [id]: currentTarget.checked })}
            />
            <span>
              {row.name}
              {row.state === "dead" && <small> dead</small>}
            </span>
          </label>
        ))}
        {people.length > 2 && (
          <button type="button" class="quiet" onClick={() => onChange(ticked.length ? none() : {})}>
            {ticked.length ? "Untick all" : "Tick the living"}
          </button>
        )}
      </div>
    </fieldset>
  );
}

/** A box for a number that is read only when its form is sent. */
export function AmountField(props: { label: string; text: string; onChange: (text: string) => void }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={props.text}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </div>
  );
}

export const ReasonField = (props: { value: string; onChange: (reason: string) => void }) => (
  <TextField label="Reason" max={MAX_NAME} {...props} />
);

type FormProps = {
  running: Running;
  /** The act that the form stands for, or why it has none. */
  act: Parsed<PartyAct>;
  label: string;
  preview?: string | false;
  onDone: () => void;
  children: ComponentChildren;
};

/** A form that ends in one act. If that is refused, all that was entered stays. */
export function ActForm({ running, act, label, preview, onDone, children }: FormProps) {
  const once = useOnce();
  const [tried, setTried] = useState(false);
  function send(event: Event) {
    event.preventDefault();
    setTried(!act.ok);
    if (act.ok) once(async () => (await running.perform(act.value)) && onDone());
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <div class="campaign-send">
        {tried && !act.ok && <Problem>{act.error}</Problem>}
        <output>{preview}</output>
        <button type="submit" class="primary">
          {label}
        </button>
      </div>
    </form>
  );
}
