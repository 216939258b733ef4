import { headed, Refusal, report } from "../../report";
import { plural } from "../../text";
import type { Psion } from "../schema";

/** Sets by hand how many shots a gun has spent since it was loaded. */
export function countShots(psion: Psion, at: number, name: string, fired: number) {
  const item = psion.gear[at];
  if (item?.name !== name) throw new Refusal(`The gear has changed, and ${name} is no longer there.`);
  const spent = `${plural(fired, "shot")} spent`;
  return headed(
    report({ ...psion, gear: psion.gear.with(at, { ...item, fired }) }, `${name}: ${spent}.`),
    spent,
    name,
  );
}
