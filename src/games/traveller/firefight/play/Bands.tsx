import { plural } from "../../../../rules/text";
import type { Piece } from "../../../../rules/traveller/firefight/pieces";
import { Counter, sideClass } from "../../../../ui/Counter";
import { Steady } from "../../../../ui/Steady";
import "../firefight.css";
import "./bands.css";

/** Silhouettes of what a fighter holds. They keep to the top, clear of his letters. */
const ART = {
  rifle: "M6 16v-5h24M6 16l7-3h9M18 13l1 4",
  pistol: "M11 18l2-9h13v3H16l-2 6z",
  laser: "M6 16v-5h15M6 16l7-3h5M27 7l-3 4h6l-3 5",
  blade: "M9 18L27 7M11 12l4 7",
  hands: "M13 17v-6M17 15V8M21 15V8M25 17v-7M13 17h12",
};

/** "Rebel 2" is R2, and "Joss Arden" is JA. */
function lettersOf(name: string) {
  const [first = "", ...rest] = name.split(/\s+/);
  const last = rest.at(-1);
  const letters = [...first];
  return !last
    ? letters.slice(0, 2).join("")
    : letters[0] + (/^\d\d?$/.test(last) ? last : ([...last][0] ?? ""));
}

export const Face = ({ side, holds, name }: Piece) => (
  <Counter side={side} art={ART[holds]} number={lettersOf(name)} />
);

/** In words, what a counter's marks say. */
export const marksOf = ({ out, done, cover, falling, charge, unrevealed }: Piece) =>
  [
    unrevealed && "unrevealed",
    out ?? done,
    cover === "cover" ? "in cover" : cover,
    falling && `${falling} to land`,
    charge !== undefined && `belt ${charge}`,
  ].filter(Boolean);

const badge = (kind: string, text?: string | number) =>
  text ? (
    <b class={kind} aria-hidden="true">
      {text}
    </b>
  ) : null;

function Token({ piece, onTap }: { piece: Piece; onTap: (id: number) => void }) {
  const { id, name, side, part, out, done, cover, falling, charge, health, unrevealed } = piece;
  const mark = out
    ? out === "dead"
      ? "✕"
      : /fled|slip|escaped/.test(out)
        ? "»"
        : "z"
    : done && { acted: "✓", evading: "≈", surprised: "!" }[done];
  return (
    <button
      type="button"
      class={`ff-token ${sideClass(side)} ${part ?? ""} ${out ? "out" : (done ?? "")} ${cover ? `in-${cover}` : ""} ${charge === undefined ? "" : "belted"}`}
      aria-current={part === "up" || undefined}
      onClick={() => onTap(id)}
    >
      <Face {...piece} />
      {health !== undefined && <i style={{ "--left": health }} />}
      <span class="unseen">{[name, part, ...marksOf(piece)].filter(Boolean).join(", ")}</span>
      <small aria-hidden="true">{name}</small>
      {badge("mark", `${unrevealed ? "?" : ""}${mark ?? ""}`)}
      {badge("falling", falling)}
      {badge("charge", charge)}
    </button>
  );
}

type Props = {
  pieces: readonly Piece[];
  /** The band that ranges are measured from. */
  from: number;
  /** The name of the range across so many bands. */
  rangeAt: (bands: number) => string;
  /** The bands that can be moved to, each with its verb. */
  moves?: ReadonlyMap<number, string>;
  onMove?: (band: number) => void;
  /** It must keep its identity, or every counter is drawn again. */
  onTap: (id: number) => void;
};

/** The range bands, as rows of counters. Empty stretches are folded. It knows no rules, so a view can feed it. */
export function Bands({ pieces, from, rangeAt, moves, onMove, onTap }: Props) {
  const bands = [...new Set([from, ...pieces.map(({ band }) => band), ...(moves?.keys() ?? [])])].sort(
    (one, other) => other - one,
  );
  const tokens = (some: readonly Piece[]) =>
    some.map((piece) => (
      <Steady key={piece.id} by={[piece, onTap]}>
        <Token piece={piece} onTap={onTap} />
      </Steady>
    ));
  return (
    <ol class={`ff-bands ${pieces.length > 20 ? "crowded" : ""}`} aria-label="Range bands">
      {bands.map((band, at) => {
        const here = pieces.filter((each) => each.band === band).sort((one, other) => one.side - other.side);
        const touching = (huddle?: number) => here.filter((each) => huddle && each.huddle === huddle);
        const huddles = [...new Set(here.map(({ huddle }) => huddle))].filter(
          (each) => touching(each).length > 1,
        );
        const folded = (bands[at - 1] ?? band + 1) - band - 1;
        const away = Math.abs(band - from);
        const verb = moves?.get(band);
        return (
          <li
            key={band}
            data-folded={folded ? `${folded} empty` : undefined}
            class={away ? undefined : "here"}
          >
            {verb ? (
              <button type="button" class="go" onClick={() => onMove?.(band)}>
                {verb} {away > 0 && <small>{`${band > from ? "up" : "down"} ${away}`}</small>}
              </button>
            ) : (
              <p>
                <b class="ff-range">{rangeAt(away)}</b> {away ? plural(away, "band") : "here"}
              </p>
            )}
            <div>
              {huddles.map((huddle) => (
                <fieldset key={`touching ${huddle}`} aria-label="Touching">
                  {tokens(touching(huddle))}
                </fieldset>
              ))}
              {tokens(here.filter(({ huddle }) => !huddles.includes(huddle)))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
