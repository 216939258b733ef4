import { MAX_NAME } from "../../../rules/fields";
import { plural } from "../../../rules/text";
import { existsUnder, POWER_IDS, powerFor } from "../../../rules/traveller/powers";
import { MAX_RATING } from "../../../rules/traveller/talents";
import { correction } from "../../../rules/traveller/uses/corrections";
import {
  addDevice,
  KEPT_ON,
  loseDevice,
  wearDevice,
  withDevice,
} from "../../../rules/traveller/uses/devices";
import { devicePoints } from "../../../rules/traveller/uses/points";
import { type Device, MAX_POINTS } from "../../../rules/traveller/uses/schema";
import { TYPING } from "../../../sheet/edit";
import { Fold } from "../../../ui/Card";
import { Select, Switch } from "../../../ui/choices";
import { NumberField } from "../../../ui/NumberField";
import { TextField } from "../../../ui/TextField";
import type { PsionProps } from "../props";
import { DEVICE_KINDS } from "../words";

const KINDS = (["power", "powered", "points"] as const).map((value) => ({
  value,
  label: DEVICE_KINDS[value],
}));

function DeviceFields({ value, edit, device }: PsionProps & { device: Device }) {
  const { id, name, kind, power, level, points } = device;
  const set =
    <K extends keyof Device>(key: K) =>
    (to: Device[K]) =>
      edit(
        `Device ${id} ${key}`,
        correction((latest) => withDevice(latest, id, { [key]: to })),
        TYPING,
      );
  const powers = POWER_IDS.filter((each) => each === power || existsUnder(value.rules, each)).map((each) => ({
    value: each,
    label: powerFor(value, each).name,
  }));
  return (
    <li class="stack" aria-label={name}>
      <TextField label="Device" value={name} max={MAX_NAME} onChange={set("name")} />
      <Select label="It grants" value={kind} options={KINDS} onChange={set("kind")} />
      {kind !== "points" && <Select label="Power" value={power} options={powers} onChange={set("power")} />}
      <div class="fields">
        {kind !== "points" && power === "lift" && (
          <NumberField label="Lift level" min={1} max={MAX_RATING} value={level} onChange={set("level")} />
        )}
        {kind !== "power" && (
          <NumberField
            label="Device points"
            hint={kind === "powered" ? `${devicePoints(value, device)} free` : undefined}
            min={0}
            max={MAX_POINTS}
            value={points}
            onChange={set("points")}
          />
        )}
      </div>
      <button
        type="button"
        class="quiet"
        onClick={() => edit("Remove a device", (latest) => loseDevice(latest, id))}
      >
        Remove
      </button>
    </li>
  );
}

function DeviceInPlay({ value, edit, act, device }: PsionProps & { device: Device }) {
  const { id, name, kind, power, points, worn } = device;
  const gives = [
    kind !== "points" && powerFor(value, power).name,
    kind === "points" && plural(points, "point"),
    kind === "powered" && `${devicePoints(value, device)} of ${plural(points, "point")} free`,
  ];
  return (
    <li class="stack" aria-label={name}>
      <p>
        <b>{name}</b> <small>{gives.filter(Boolean).join(" · ")}</small>
      </p>
      <Switch
        label="Worn"
        checked={worn}
        onChange={(on) => edit("Wear a device", (latest) => wearDevice(latest, id, on))}
      />
      <div class="actions">
        <button type="button" onClick={() => act("deviceFound", { id, lawless: true })}>
          Found at law 0
        </button>
        <button type="button" onClick={() => act("deviceFound", { id, lawless: false })}>
          Found at law 1+
        </button>
      </div>
    </li>
  );
}

export function Devices(props: PsionProps) {
  const { devices } = props.value;
  const Line = props.editing ? DeviceFields : DeviceInPlay;
  return (
    <Fold title="Psionic devices" hint={devices.map(({ name }) => name).join(", ")}>
      <small>
        A worn device's power joins the grid. Authorities who find one seize it, unless the law level is 0 and
        2d makes {KEPT_ON}+.
      </small>
      {devices.length > 0 && (
        <ul class="list">
          {devices.map((device) => (
            <Line key={device.id} {...props} device={device} />
          ))}
        </ul>
      )}
      {props.editing && (
        <button type="button" onClick={() => props.edit("Add a device", addDevice)}>
          Add a device
        </button>
      )}
    </Fold>
  );
}
