import { readyWeapon } from "../../rules/melee/carried";
import { peopleOf } from "../../rules/melee/peoples";
import { extend, extraHexes, foeClosesIn } from "../../rules/melee/reach";
import { capitalise, plural } from "../../rules/text";
import { Card } from "../../ui/Card";
import { Switch } from "../../ui/choices";
import { setter } from "../../ui/sheet";
import type { CardProps } from "./gear";
import { HexReach } from "./HexReach";

export function Reach({ value, edit }: CardProps) {
  const { extension, chokeUp, phalanx } = value;
  const weapon = readyWeapon(value, value.rules);
  const phalanxSwitch = (phalanx || weapon?.pike || peopleOf(value.people).phalanx) && (
    <Switch
      label="In phalanx"
      hint={
        weapon?.id === "macedonian-pike"
          ? "This pike has its +1 DX in armour either way"
          : "+1 DX with a pike in bronze"
      }
      checked={phalanx}
      onChange={(on) => setter(edit)("phalanx", on ? "Joined the phalanx" : "Left the phalanx")(on)}
    />
  );
  if (!weapon?.extraHexes) return phalanxSwitch ? <Card title="Formation">{phalanxSwitch}</Card> : null;
  const reach = extension
    ? `Strikes ${plural(extension + 1, "hex", "hexes")} away.`
    : "Tap a hex to extend it.";
  return (
    <Card title={`${capitalise(weapon.name)} · ${extension ? extraHexes(extension) : "held short"}`}>
      <HexReach
        most={weapon.extraHexes}
        extension={extension}
        closedIn={chokeUp > 0}
        onChange={(extra) =>
          edit(`Held the ${weapon.name} at ${extraHexes(extra)}`, (latest) =>
            extend(latest, extra, latest.rules),
          )
        }
      />
      <div class="row">
        <small>{chokeUp ? "A foe is close: the next strike chokes up." : reach}</small>
        {!chokeUp && (
          <button type="button" disabled={!extension} onClick={() => edit("Foe closed in", foeClosesIn)}>
            Foe closed in
          </button>
        )}
      </div>
      {phalanxSwitch}
    </Card>
  );
}
