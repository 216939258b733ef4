import { useState } from "preact/hooks";
import { plural } from "../../rules/text";
import { Fold } from "../../ui/Card";
import { Select, Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import type { Preference } from "../../ui/preference";
import { ChangePassphrase } from "./ChangePassphrase";
import { backgroundMinutes, idleMinutes } from "./idle";

const LockTime = ({
  label,
  time,
  choices,
}: {
  label: string;
  time: Preference<number>;
  choices: number[];
}) => (
  <Select
    label={label}
    value={time.value}
    options={choices.map((value) => ({ value, label: value ? plural(value, "minute") : "At once" }))}
    onChange={(minutes) => {
      time.value = minutes;
    }}
  />
);

export function Settings() {
  const [change, setChange] = useState<{ byCode: boolean }>();
  const close = () => setChange(undefined);
  return (
    <>
      <Fold title="Settings" hint="Lock times and passphrase">
        <div class="fields">
          <LockTime label="Lock when idle" time={idleMinutes} choices={[1, 2, 5, 10, 30, 60]} />
          <LockTime label="Lock in background" time={backgroundMinutes} choices={[0, 1, 5, 10, 30]} />
        </div>
        <button type="button" onClick={() => setChange({ byCode: false })}>
          Change passphrase
        </button>
      </Fold>
      {change && (
        <Dialog title="Change passphrase" onClose={close}>
          <Switch
            label="Use the recovery code"
            checked={change.byCode}
            onChange={(byCode) => setChange({ byCode })}
          />
          <ChangePassphrase byCode={change.byCode} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
