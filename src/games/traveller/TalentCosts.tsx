import { capitalise, listOf } from "../../rules/text";
import { nameOfUse, quote, titleOfUse, type Use } from "../../rules/traveller/cost";
import { POWERS } from "../../rules/traveller/powers";
import { RANGES, rangeLimit } from "../../rules/traveller/ranges";
import type { Reach } from "../../rules/traveller/reach";
import type { Psion } from "../../rules/traveller/schema";

type Shared = { psion: Psion; onAsk: (use: Use) => void };

const halfOf = (at: number) => (at < RANGES.length / 2 ? "psi-near" : "psi-far");

function Cost({ psion, use, onAsk }: Shared & { use: Use }) {
  const { allowed, cost } = quote(psion, use);
  const each = POWERS[use.power].by === "point" ? " a point" : "";
  const facts = [cost && `costs ${cost.value}${each}`, !allowed && "out of reach"].filter(Boolean);
  return (
    <button
      type="button"
      class={allowed ? "psi-can" : undefined}
      aria-haspopup="dialog"
      aria-label={`${titleOfUse(use, psion)}: ${facts.join(", ")}`}
      onClick={() => onAsk(use)}
    >
      {cost ? `${cost.value}${each}` : "–"}
    </button>
  );
}

export function TalentCosts({
  reach: { talent, level, ranged, learned, ahead, lost, device },
  showAhead,
  ...shared
}: Shared & { reach: Reach; showAhead: boolean }) {
  const rungs = showAhead ? [...learned, ...ahead] : learned;
  const next = !showAhead && ahead[0];
  const title = device ?? `${capitalise(talent)} ${level}`;
  return (
    <div class="psi-talent">
      <div class="row">
        <h3>{title}</h3>
        {next && (
          <small>
            {nameOfUse(next.use, shared.psion)} at level {next.level}
          </small>
        )}
      </div>
      {rungs.length > 0 && (
        <table aria-label={title}>
          {ranged && (
            <thead>
              <tr>
                <td />
                {RANGES.map((range, at) => (
                  <th key={range} scope="col" class={halfOf(at)}>
                    {rangeLimit(range)}
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {rungs.map(({ use, level: needed }) => (
              <tr key={nameOfUse(use, shared.psion)}>
                <th scope="row">
                  {nameOfUse(use, shared.psion)} {needed > level && <small>level {needed}</small>}
                </th>
                {ranged ? (
                  RANGES.map((range, at) => (
                    <td key={range} class={halfOf(at)}>
                      <Cost {...shared} use={{ ...use, range }} />
                    </td>
                  ))
                ) : (
                  <td class="psi-rangeless">
                    <Cost {...shared} use={use} />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {lost.length > 0 && (
        <small>
          The source is illegible at {lost.length > 1 ? "levels" : "level"} {listOf(lost.map(String))}. Such a
          level lifts what the one below lifts, until a house rule gives it a weight.
        </small>
      )}
      {talent === "special" && <small>Tap Edit to set its name, level and cost.</small>}
    </div>
  );
}
