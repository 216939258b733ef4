import { useId } from "preact/hooks";
import type { Claim } from "../../../rules/melee/fight/claims";
import { nameOf } from "../../../rules/melee/fight/joining";
import { MAX_EXPERIENCE_TEXT } from "../../../rules/melee/fight/schema";
import { plural, signed, unsigned } from "../../../rules/text";
import { Fate } from "../../../sheet/results";
import { Problem } from "../../../ui/Note";
import { FACES } from "../faces";

const dueText = ({ due: { hits, dead, broken, experience }, paid }: Claim) =>
  [
    hits > 0 && plural(hits, "hit"),
    dead && "dead",
    ...broken.map((name) => `${name} broken`),
    paid > 0 && experience !== 0 && `${signed(experience)} experience`,
  ]
    .filter(Boolean)
    .join(", ") || "no harm to hand back";

type TypeProps = { claim: Claim; onType: (text: string) => void };

/** Unlike a number field it stores whatever is typed, so a mistake still blocks the hand-back after a reload. */
function ExperienceBox({ claim: { fighter, experience = "", paid, mistake }, onType }: TypeProps) {
  const id = useId();
  const error = experience.trim() && mistake;
  return (
    <div class="field">
      <label for={id}>
        Experience <span class="unseen">for {nameOf(fighter)}</span>
      </label>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        maxLength={MAX_EXPERIENCE_TEXT}
        value={experience}
        aria-invalid={Boolean(mistake)}
        aria-describedby={error || paid ? `${id}-about` : undefined}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      {error ? (
        <Problem id={`${id}-about`}>{error}</Problem>
      ) : (
        paid > 0 && <small id={`${id}-about`}>For the whole fight. He has had {unsigned(paid)}.</small>
      )}
    </div>
  );
}

type Props = TypeProps & { side: number; onPay: () => void; onOpen?: () => void };

export function ClaimRow({ claim, side, onType, onPay, onOpen }: Props) {
  const { owed, experience, obstacle } = claim;
  const name = nameOf(claim.fighter);
  return (
    <li class="stack">
      <Fate side={side} art={FACES[claim.fighter.figure.people]} name={name}>
        {owed ? dueText(claim) : "Handed back"}
      </Fate>
      <div class={owed && experience !== undefined ? "fight-add" : "stack"}>
        {experience !== undefined && <ExperienceBox claim={claim} onType={onType} />}
        {owed ? (
          <button
            type="button"
            aria-label={`Hand back to ${name}`}
            disabled={Boolean(obstacle)}
            onClick={onPay}
          >
            Hand back
          </button>
        ) : (
          onOpen && (
            <button type="button" class="quiet" onClick={onOpen}>
              Open {name}’s sheet
            </button>
          )
        )}
      </div>
      {obstacle && <Problem>{obstacle}</Problem>}
    </li>
  );
}
