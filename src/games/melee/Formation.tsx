import { readyWeapon } from "../../rules/melee/carried";
import { reachesPastFront, rearPikes } from "../../rules/melee/reach";
import { MAX_RANKS, PAIR_ROLES } from "../../rules/melee/schema";
import { plural } from "../../rules/text";
import { TYPING } from "../../sheet/edit";
import { Choice, Switch } from "../../ui/choices";
import { Note } from "../../ui/Note";
import { NumberField } from "../../ui/NumberField";
import { optionsOf, type PlayProps } from "./props";

const PAIR_NOTES = {
  none: "",
  pikeman: "He kneels, and may only strike or turn. Against shots he is prone behind a body.",
  archer: "The pikeman’s wicker shield covers him at no DX. Against shots he kneels behind a body.",
};

export function Phalanx({ figure, rules, act }: PlayProps) {
  const pikes = rearPikes(figure, rules);
  return (
    <>
      <Switch
        label="In phalanx"
        hint={
          readyWeapon(figure, rules)?.id === "macedonian-pike"
            ? "This pike has its +1 DX in armour either way"
            : "+1 DX with a pike in bronze"
        }
        checked={figure.phalanx}
        onChange={(on) => act("phalanx", { on })}
      />
      {figure.phalanx && (
        <div class="fields melee-pairs">
          <NumberField
            label="His rank"
            min={1}
            max={MAX_RANKS}
            value={figure.rank}
            onChange={(rank) => act("takeRank", { rank }, TYPING)}
          />
          <NumberField
            label="Ranks behind"
            min={0}
            max={MAX_RANKS - 1}
            value={figure.ranksBehind}
            onChange={(ranksBehind) => act("correctRanksBehind", { ranksBehind }, TYPING)}
          />
        </div>
      )}
      {pikes > 0 && (
        <small>
          A foe who strikes at his front loses {pikes} DX to {plural(pikes, "rear-rank pike")}.
        </small>
      )}
      {!reachesPastFront(figure) && (
        <Note>From rank {figure.rank}, his weapon does not reach past the front rank.</Note>
      )}
    </>
  );
}

export function Pair({ figure, act }: PlayProps) {
  return (
    <>
      <Choice
        label="Pike-and-bow pair"
        value={figure.pair}
        options={optionsOf(PAIR_ROLES, { none: "Alone" })}
        onChange={(role) => act("pair", { role })}
      />
      {figure.pair !== "none" && <small>{PAIR_NOTES[figure.pair]}</small>}
    </>
  );
}
