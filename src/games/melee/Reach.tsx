import { readyWeapon } from "../../rules/melee/carried";
import { peopleOf } from "../../rules/melee/peoples";
import { extraHexes } from "../../rules/melee/reach";
import { capitalise, plural } from "../../rules/text";
import { Card } from "../../ui/Card";
import { Pair, Phalanx } from "./Formation";
import { HexReach } from "./HexReach";
import type { PlayProps } from "./props";

export function Reach(props: PlayProps) {
  const { figure, rules, act, onMap } = props;
  const { extension, chokeUp } = figure;
  const weapon = readyWeapon(figure, rules);
  const phalanx = !onMap && (figure.phalanx || weapon?.pike || peopleOf(figure.people).phalanx) && (
    <Phalanx {...props} />
  );
  const pair = !onMap && (figure.pair !== "none" || figure.people === "assyrian-light") && (
    <Pair {...props} />
  );
  if (!weapon?.extraHexes)
    return phalanx || pair ? (
      <Card title="Formation">
        {pair}
        {phalanx}
      </Card>
    ) : null;
  const reach = extension
    ? `Strikes ${plural(extension + 1, "hex", "hexes")} away.`
    : "Tap a hex to extend it.";
  return (
    <Card title={`${capitalise(weapon.name)} · ${extension ? extraHexes(extension) : "held short"}`}>
      <HexReach
        most={weapon.extraHexes}
        extension={extension}
        closedIn={chokeUp > 0}
        onChange={(extra) => act("extend", { extension: extra })}
      />
      <div class="row">
        <small>{chokeUp ? "A foe is close: the next strike chokes up." : reach}</small>
        {!chokeUp && (
          <button type="button" disabled={!extension} onClick={() => act("foeClosesIn", {})}>
            Foe closed in
          </button>
        )}
      </div>
      {pair}
      {phalanx}
    </Card>
  );
}
