import { clamp } from "../rules/numbers";
import { formatChance } from "../rules/odds";

const MAX_PIPS = 40;

function Meter({ share }: { share: number }) {
  return (
    <span class="meter" aria-hidden="true">
      <i style={{ width: `${clamp(share, 0, 1) * 100}%` }} />
    </span>
  );
}

/** Points left out of a total. Too many to count at a glance become a bar. */
export function Pips({ left, total, square }: { left: number; total: number; square?: boolean }) {
  return (
    <span class={square ? "pips square" : "pips"} role="img" aria-label={`${Math.max(0, left)} of ${total}`}>
      {total > MAX_PIPS ? (
        <Meter share={left / total} />
      ) : (
        Array.from({ length: total }, (_, at) => <i key={at} class={at < left ? "on" : undefined} />)
      )}
    </span>
  );
}

export function OddsBars({ odds }: { odds: readonly { label: string; chance: number }[] }) {
  return (
    <ul class="odds">
      {odds.map(({ label, chance }) => (
        <li key={label}>
          <span>{label}</span> <Meter share={chance} /> <b>{formatChance(chance)}</b>
        </li>
      ))}
    </ul>
  );
}
