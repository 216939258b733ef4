import { characterShape } from "../character/schema";
import { POWER_IDS, POWERS } from "../powers";
import type { Psion } from "../schema";
import { blankUses, nextId, usesShape } from "../uses/schema";

type Rename = (name: string) => string;

const KINDS = { power: "grants", powered: "self-powered", points: "points for" } as const;
const BELT = /^(off|shield|float)(?:, ?charge (\d+))?(, ?quiet round)?$/i;
const SPECIAL = /^([^,]+), ?level (\d+), ?cost (\d+)$/i;
const DEVICE =
  /^([^,]+), ?(grants|self-powered|points for) ([^,]+), ?level (\d+), ?points (\d+), ?spent (\d+), ?(not )?worn$/i;

/** The labels and text for the special talent, the shields and each device. */
export function extraLines({ special, belt, artificialShield, devices }: Psion, quote: Rename): string[][] {
  const blank = blankUses().special;
  const lines: string[][] = [];
  if (special.name || special.level !== blank.level || special.cost !== blank.cost)
    lines.push(["Special talent", `${quote(special.name)}, level ${special.level}, cost ${special.cost}`]);
  if (belt)
    lines.push(["Shield belt", `${belt.mode}, charge ${belt.charge}${belt.quiet ? ", quiet round" : ""}`]);
  if (artificialShield) lines.push(["Artificial shield", "yes"]);
  for (const { name, kind, power, level, points, spent, worn } of devices)
    lines.push([
      "Device",
      `${quote(name)}, ${KINDS[kind]} ${POWERS[power].name}, level ${level}, points ${points}, spent ${spent}, ${worn ? "" : "not "}worn`,
    ]);
  return lines;
}

/** What a line for one of these extras adds to the sheet, or nothing if it is misshapen, out of range or a repeat. */
export function readExtra(psion: Psion, label: string, text: string, unquote: Rename) {
  if (label === "artificial shield" && /^(yes|no)$/i.test(text))
    return { artificialShield: /yes/i.test(text) };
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
      kind: Object.entries(KINDS).find(([, words]) => words === kind?.toLowerCase())?.[0],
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
