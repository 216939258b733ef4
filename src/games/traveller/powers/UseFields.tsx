import { capitalise } from "../../../rules/text";
import type { Use } from "../../../rules/traveller/cost";
import { formatWeight } from "../../../rules/traveller/lift";
import { ATTACKS, POWERS } from "../../../rules/traveller/powers";
import { formatDistance, metresOf } from "../../../rules/traveller/ranges";
import type { Psion } from "../../../rules/traveller/schema";
import { tablesOf } from "../../../rules/traveller/tables";
import { MAX_RATING } from "../../../rules/traveller/talents";
import { regenerationLeft } from "../../../rules/traveller/uses/hindrances";
import { parseDistance, parseWeight } from "../../../rules/traveller/uses/measures";
import { ASSAULT_ADDS, woundedParts } from "../../../rules/traveller/uses/perform";
import { MAX_POINTS } from "../../../rules/traveller/uses/schema";
import { pierceChance, shieldStrength } from "../../../rules/traveller/uses/shield";
import { Choice } from "../../../ui/choices";
import { NumberField } from "../../../ui/NumberField";
import { ParsedField } from "../../../ui/ParsedField";
import { OddsBars } from "../../../ui/pictures";

type Props = { psion: Psion; use: Use; set: (change: Partial<Use>) => void };

/** A number with a unit that may be only half typed. */
export const HALF_TYPED = /^[\d.,\s]*[a-z ]*$/i;

export function UseFields({ psion, use, set }: Props) {
  const { by, talent } = POWERS[use.power];
  const mends = use.power === "regenerate";
  const parts = woundedParts(psion);
  return (
    <div class="fields">
      {talent in tablesOf(psion).rangeCosts && (
        <ParsedField
          label="Distance"
          hint="In m or km"
          value={use.range ? metresOf(use.range) : (use.metres ?? 0)}
          format={formatDistance}
          parse={parseDistance}
          unfinished={HALF_TYPED}
          onChange={(metres) => set({ metres, range: undefined })}
        />
      )}
      {by === "weight" && (
        <ParsedField
          label="Weight"
          hint="In kg or lb"
          value={use.kg ?? 1}
          format={formatWeight}
          parse={parseWeight}
          unfinished={HALF_TYPED}
          onChange={(kg) => set({ kg })}
        />
      )}
      {by === "point" && (
        <NumberField
          label="Points to gain"
          hint={
            mends
              ? psion.rules === "burke"
                ? `${regenerationLeft(psion)} left today`
                : ""
              : "For up to an hour"
          }
          min={1}
          max={MAX_POINTS}
          value={use.points ?? 1}
          onChange={(points) => set({ points })}
        />
      )}
      {mends && parts.length > 1 && (
        <Choice
          label="Mend first"
          value={use.mend ?? parts[0] ?? "strength"}
          options={parts.map((value) => ({ value, label: capitalise(value.slice(0, 3)) }))}
          onChange={(mend) => set({ mend })}
        />
      )}
    </div>
  );
}

// Bit 0 is a natural shield, bit 1 an artificial one.
const SHIELDS = ["None", "Natural", "Artificial", "Both"].map((label, value) => ({ label, value }));

export function Victim({ psion, use, set }: Props) {
  const { naturalShield, artificialShield } = use;
  const shield = shieldStrength(psion, use);
  const harm = ATTACKS[use.power];
  return (
    <>
      <Choice
        label="Victim's shield"
        value={(naturalShield ? 1 : 0) + (artificialShield ? 2 : 0)}
        options={SHIELDS}
        onChange={(bits) =>
          set({ naturalShield: bits % 2 ? naturalShield || 7 : 0, artificialShield: bits > 1 })
        }
      />
      {naturalShield ? (
        <NumberField
          label="Victim's rating"
          min={1}
          max={MAX_RATING}
          value={naturalShield}
          onChange={(rating) => set({ naturalShield: rating })}
        />
      ) : null}
      {harm && (
        <>
          <OddsBars odds={[{ label: "Works", chance: pierceChance(psion, use) }]} />
          <small>
            {shield > 0 &&
              `2d + rating ${psion.rating ?? 0} − shield ${shield}, for ${tablesOf(psion).blastOn}+. `}
            It needs the victim's location, and leaves the victim {harm}
            {use.power === "assault" && `, with 2d+${ASSAULT_ADDS} wounds`}.
          </small>
        </>
      )}
    </>
  );
}
