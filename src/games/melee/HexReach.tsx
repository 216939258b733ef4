import { useId } from "preact/hooks";
import { extraHexes } from "../../rules/melee/reach";

const HEX = "M24 1l23 13v27L24 54 1 41V14z";

type Props = {
  most: number;
  extension: number;
  closedIn: boolean;
  onChange: (extension: number) => void;
};

/** The pikeman and the hexes ahead of him. Tapping one puts the point there. */
export function HexReach({ most, extension, closedIn, onChange }: Props) {
  const group = useId();
  const reaches = Array.from({ length: most + 1 }, (_, extra) => extra);
  return (
    <fieldset class="melee-hexes" aria-label="Extension">
      <span>
        <svg viewBox="0 0 48 55" aria-hidden="true">
          <path class="hex" d={HEX} />
          <path class="shaft" d="M24 27.5h24" />
          <circle cx="24" cy="27.5" r="12" />
        </svg>
      </span>
      {reaches.map((extra) => (
        <label key={extra}>
          <input
            type="radio"
            name={group}
            aria-label={extraHexes(extra)}
            checked={extra === extension}
            disabled={closedIn}
            onChange={() => onChange(extra)}
          />
          <svg viewBox="0 0 48 55" aria-hidden="true">
            <path class={extra <= extension ? "hex reached" : "hex"} d={HEX} />
            {extra < extension && <path class="shaft" d="M0 27.5h48" />}
            {extra === extension && <path class="shaft" d="M0 27.5h18l3-3 11 3-11 3-3-3" />}
            {closedIn && extra === 0 && <circle class="foe" cx="24" cy="16" r="8" />}
            <text x="24" y="45">
              {extra ? `+${extra}` : "0"}
            </text>
          </svg>
        </label>
      ))}
    </fieldset>
  );
}
