import { capitalise, parseWhole, signed } from "../../../rules/text";
import { AZHANTI, azhantiRound } from "../../../rules/traveller/character/azhanti";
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
  const { belt, azhanti } = value;
  if (!belt) return null;
  const round = (energy: number) =>
    azhanti
      ? edit(ACT_LABELS.beltRound, (latest) => azhantiRound(latest, energy))
      : act("beltRound", { energy });
  const [charge, holds, sheds] = azhanti
    ? [belt.factors ?? 0, AZHANTI.holds, AZHANTI.sheds]
    : [belt.charge, BELT_CAPACITY, BELT_SHEDS];
  const implosion = azhanti
    ? `one hit at the excess factor and one at ${AZHANTI.secondHit}`
    : `the excess plus ${IMPLOSION_DICE}d`;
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
          Charge {charge} of {holds}
        </h3>
        <button type="button" disabled={!charge} onClick={() => round(0)}>
          Quiet round
        </button>
      </div>
      <Pips square left={charge} total={holds} />
      <small>
        {belt.quiet && charge ? "One more quiet round sheds" : "Two quiet rounds in a row shed"} {sheds}. Past{" "}
        {holds} it implodes, for {implosion}.
      </small>
      {belt.mode === "shield" && (
        <>
          <Entry
            numeric
            label={azhanti ? "Penetration factors" : "Energy damage"}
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
