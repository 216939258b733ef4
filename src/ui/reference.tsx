import type { ComponentChildren } from "preact";
import { Fold } from "./Card";

type TableProps = {
  caption: string;
  head: readonly string[];
  rows: readonly (readonly ComponentChildren[])[];
};

/** A table of a rules page. Each row's first cell heads it. A table that is too wide scrolls on its own. */
export function RulesTable({ caption, head, rows }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scroller" aria-label={`${caption} table`} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Marks a base-game number that no rulebook has confirmed. */
export const Unconfirmed = () => <span class="tag">unconfirmed</span>;

export function Rulings({ rulings }: { rulings: readonly string[] }) {
  return (
    <Fold title="Rulings" hint="Ours, where the sources are silent or unclear">
      <ul class="list">
        {rulings.map((ruling) => (
          <li key={ruling}>{ruling}</li>
        ))}
      </ul>
    </Fold>
  );
}
