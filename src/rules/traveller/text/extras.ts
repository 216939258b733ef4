import { characterShape } from "../character/schema";
import { POWER_IDS, POWERS } from "../powers";
import type { Psion } from "../schema";
import { nextId, usesShape } from "../uses/schema";
import { DEVICE_KINDS, squash } from "./spelling";

export { extraLines } from "./statBlock";

type Rename = (name: string) => string;

const BELT = /^(off|shield|float)(?:, ?charge (\d+))?(, ?quiet round)?$/i;
const SPECIAL = /^([^,]+), ?level (\d+), ?cost (\d+)$/i;
const DEVICE =
  /^([^,]+), ?(grants|self-powered|points for) ([^,]+), ?level (\d+), ?points (\d+), ?spent (\d+), ?(not )?worn$/i;

/** What a line for one of these extras adds to the sheet, or nothing if it is misshapen, out of range or a repeat. */
export function readExtra(psion: Psion, label: string, text: string, unquote: Rename) {
  if (label === "artificial shield" && /^(yes|no)$/i.test(text))
    return { artificialShield: /yes/i.test(text) };
  if (label === "institute" && !psion.standing) {
    const standing = (["student", "ward"] as const).find((each) => each === text.toLowerCase());
    if (standing) return { standing };
  }
  if (label === "rules") {
    const rules = (["burke", "book3"] as const).find((each) => each === squash(text));
    if (rules) return { rules };
  }
  if (label === "shield belt" && !psion.belt) {
    const [, mode = "", charge = 0, quiet] = BELT.exec(text) ?? [];
    const belt = characterShape.belt.safeParse({ mode: mode.toLowerCase(), charge: +charge, quiet: !!quiet });
    if (belt.success) return { belt: belt.data };
  }
  if (label === "special talent" && !psion.special.name) {
    const [, name = "", level, cost] = SPECIAL.exec(text) ?? [];
    const special = usesShape.special.safeParse({
      name: unquote(name),
      level: Number(level),
      cost: Number(cost),
    });
    if (special.success) return { special: special.data };
  }
  if (label === "device") {
    const [, name = "", kind, power, level, points, spent, unworn] = DEVICE.exec(text) ?? [];
    const device = {
      id: nextId(psion.devices),
      name: unquote(name),
      kind: Object.entries(DEVICE_KINDS).find(([, words]) => words === kind?.toLowerCase())?.[0],
      power: POWER_IDS.find((id) => POWERS[id].name.toLowerCase() === power?.toLowerCase()),
      level: Number(level),
      points: Number(points),
      spent: Number(spent),
      worn: !unworn,
    };
    const devices = usesShape.devices.safeParse([...psion.devices, device]);
    if (devices.success) return { devices: devices.data };
  }
}
