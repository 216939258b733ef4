import { capitalise, parseWhole, signed } from "../../../rules/text";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { BELT_CAPACITY, BELT_MODES, MAX_DAMAGE } from "../../../rules/traveller/character/schema";
import {
  BELT_SHEDS,
  BELT_TO_HIT,
  IMPLOSION_DICE,
  removeBelt,
  setBeltMode,
} from "../../../rules/traveller/character/zentag";
import { Card } from "../../../ui/Card";
import { Choice } from "../../../ui/choices";
import { Entry } from "../../../ui/Entry";
import { IconButton } from "../../../ui/Icon";
import { Pips } from "../../../ui/pictures";
import type { PsionProps } from "../props";

const ABOUT = {
  off: "It protects from nothing.",
  shield: "The wearer cannot fire slug throwers.",
  float: "It moves the wearer up or down, and protects from nothing.",
};

export function Belt({ value, edit, act, editing }: PsionProps) {
  const { belt } = value;
  if (!belt) return null;
  const round = (energy: number) => act("beltRound", { energy });
  return (
    <Card
      title="Shield belt"
      aside={
        editing && (
          <IconButton
            icon="bin"
            label="Remove the belt"
            onClick={() => edit(ACT_LABELS.removeBelt, removeBelt)}
          />
        )
      }
    >
      <Choice
        hideLabel
        label="Belt mode"
        value={belt.mode}
        options={BELT_MODES.map((mode) => ({ value: mode, label: capitalise(mode) }))}
        onChange={(mode) => edit(ACT_LABELS.beltMode, (latest) => setBeltMode(latest, mode))}
      />
      <small>{ABOUT[belt.mode]}</small>
      <div class="row">
        <h3>
          Charge {belt.charge} of {BELT_CAPACITY}
        </h3>
        <button type="button" disabled={!belt.charge} onClick={() => round(0)}>
          Quiet round
        </button>
      </div>
      <Pips square left={belt.charge} total={BELT_CAPACITY} />
      <small>
        {belt.quiet && belt.charge ? "One more quiet round sheds" : "Two quiet rounds in a row shed"}{" "}
        {BELT_SHEDS}. Past {BELT_CAPACITY} it implodes, for the excess plus {IMPLOSION_DICE}d.
      </small>
      {belt.mode === "shield" && (
        <>
          <Entry
            numeric
            label="Energy damage"
            parse={(text) => parseWhole(text, 1, MAX_DAMAGE)}
            acts={{ Absorb: round }}
          />
          <table class="table">
            <thead>
              <tr>
                <th scope="col">Attack on the wearer</th>
                <th scope="col">To hit</th>
              </tr>
            </thead>
            <tbody>
              {BELT_TO_HIT.map(([attack, modifier]) => (
                <tr key={attack}>
                  <td>{attack}</td>
                  <td>{signed(modifier)}</td>
                </tr>
              ))}
              <tr>
                <td>Energy</td>
                <td>absorbed</td>
              </tr>
            </tbody>
          </table>
        </>
      )}
    </Card>
  );
}
