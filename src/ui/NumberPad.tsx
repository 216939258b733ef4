import { parseWhole } from "../rules/text";
import { Entry } from "./Entry";

type Props = {
  label: string;
  min: number;
  max: number;
  /** The highest number with a key of its own. Higher ones are typed. */
  shown?: number;
  onPick: (value: number) => void;
};

/** A pad that gives a number in one tap, with no keyboard. */
export function NumberPad({ label, min, max, shown = max, onPick }: Props) {
  const keys = Array.from({ length: Math.max(0, Math.min(shown, max) - min + 1) }, (_, at) => min + at);
  return (
    <>
      <fieldset class="pad" aria-label={label}>
        {keys.map((key) => (
          <button type="button" key={key} onClick={() => onPick(key)}>
            {key}
          </button>
        ))}
      </fieldset>
      {shown < max && (
        <Entry
          numeric
          label="Another number"
          parse={(text) => parseWhole(text, min, max)}
          acts={{ Enter: onPick }}
        />
      )}
    </>
  );
}
