import "./ruled.css";
import type { ComponentChildren } from "preact";

type Cells = readonly ComponentChildren[];

export const Heading = ({ title, aside }: { title: string; aside: string }) => (
  <header class="ruled-heading">
    <h2>{title}</h2>
    <span>{aside}</span>
  </header>
);

/** A printed table, made up to `least` rows with empty ones to write in. */
export function Ruled(props: { head: Cells; rows?: readonly Cells[]; least?: number; class?: string }) {
  const { head, rows = [], least = 0 } = props;
  return (
    <table class={`ruled ${props.class ?? ""}`}>
      <thead>
        <tr>
          {head.map((title, column) => (
            <th key={column} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: Math.max(least, rows.length) }, (_, row) => (
          <tr key={row}>
            {head.map((_, column) => (
              <td key={column}>{rows[row]?.[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Numbered squares to cross off. */
export const Track = ({ count, crossed = 0 }: { count: number; crossed?: number }) => (
  <div class="ruled-track" role="img" aria-label={`${Math.min(count, crossed)} of ${count} crossed off`}>
    {Array.from({ length: count }, (_, at) => (
      <span key={at}>{at < crossed ? <b>×</b> : at + 1}</span>
    ))}
  </div>
);

/** Free text, which may run over pages, or room to write some. */
export const PaperNotes = ({ text }: { text?: string }) => (
  <p class={text ? "ruled-notes" : "ruled-notes blank"}>
    <small>Notes</small>
    {text}
  </p>
);
