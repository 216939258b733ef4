import { plural } from "../../../rules/text";
import { MUSTERING_OUT, type Prior } from "../../../rules/traveller/career/schema";
import type { Psion } from "../../../rules/traveller/schema";
import { Fold } from "../../../ui/Card";
import "./career.css";

export const partName = (part: number) =>
  part === MUSTERING_OUT ? "Mustering out" : part ? `Term ${part}` : "At 18";

const TONES = ["career-bad", undefined, "career-good"];

/** A career as a time line, with a paragraph for each term. */
export function History({ prior: { history }, latestFirst }: { prior: Prior; latestFirst?: boolean }) {
  const parts = [...new Set(history.map(([part]) => part))];
  return (
    <ol class="career-history">
      {(latestFirst ? parts.reverse() : parts).map((part) => (
        <li key={part}>
          <h3>{partName(part)}</h3>
          <p>
            {history.map(
              ([of, words, tone], at) =>
                of === part && (
                  <span key={at} class={TONES[tone + 1]}>
                    {`${words}. `}
                  </span>
                ),
            )}
          </p>
        </li>
      ))}
    </ol>
  );
}

export const CareerHistory = ({ value: { prior, terms } }: { value: Psion }) =>
  prior?.history.length ? (
    <Fold title="Career history" hint={plural(terms, "term")}>
      <History prior={prior} />
    </Fold>
  ) : null;
