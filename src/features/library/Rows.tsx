import type { ComponentChildren } from "preact";
import { entryOf } from "../../sheet/catalog";
import type { Summary } from "../../store";
import { Glyph, Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import type { useShelf } from "./useShelf";

type Props = ReturnType<typeof useShelf> & {
  empty: string;
  /** Puts a record's face, which is its glyph, name and line, in a link or a label. */
  row: (summary: Summary, face: ComponentChildren) => ComponentChildren;
};

export function Rows({ found, faults, error, showMore, empty, row }: Props) {
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!found) return null;
  if (!found.length) return <p class="nothing">{empty}</p>;
  return (
    <>
      <ul class="shelf">
        {found.map((summary) => {
          const fault = faults?.get(summary.id);
          const entry = fault ? undefined : entryOf(summary.kind);
          const face = (
            <>
              {entry ? <Glyph path={entry.glyph} /> : <Icon name="info" />}
              <span>
                <b>{summary.name}</b>{" "}
                <small>
                  {summary.shelf === "archive" && "Archived · "}
                  {fault ?? summary.line}
                </small>
              </span>
            </>
          );
          return (
            <li key={summary.id} class="entry" data-game={entry?.game?.id}>
              {row(summary, face)}
            </li>
          );
        })}
      </ul>
      {showMore && (
        <button type="button" class="quiet" onClick={showMore}>
          Show more
        </button>
      )}
    </>
  );
}
