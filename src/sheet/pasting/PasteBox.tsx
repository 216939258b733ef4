import { FileButton } from "../../ui/FileButton";
import "./paste.css";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { plural } from "../../rules/text";
import { Choice } from "../../ui/choices";
import { Note, Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import type { Reader } from "../paste";
import { useKept } from "../useKept";
import { corrected, draftSchema, EMPTY, keyed, withoutMade } from "./draft";
import { textOf } from "./file";
import { Preview } from "./Preview";

export type Offer<T> = { id: string; title: string; reader: Reader<T> };

type Props<T> = {
  /** Names the text among what the screen keeps. */
  name: string;
  /** The first wins when the text suggests none more than another. */
  games: [Offer<T>, ...Offer<T>[]];
  /** The button's words for so many characters. */
  action: (count: number) => string;
  /** Stores the values in order, and calls `made` for each once it is safe. */
  take: (values: T[], made: () => void, kind: string) => Promise<void>;
  /** Every character in the box is made. */
  onDone: () => void;
};

const likeliest = <T,>(games: Props<T>["games"], text: string) =>
  games.reduce((best, each) => (each.reader.claim(text) > best.reader.claim(text) ? each : best));

/** Takes characters as text or a file, and shows what it makes of them before anything is made. */
export function PasteBox<T>({ name, games, action, take, onDone }: Props<T>) {
  const id = useId();
  const working = useRef(false);
  const [draft, setDraft] = useKept(name, draftSchema, EMPTY);
  const [busy, setBusy] = useState(false);
  const [{ failure, status }, setNews] = useState<{ failure?: string; status?: string }>({});
  const { text, typed, made } = draft;

  const { game, error, found } = useMemo(() => {
    const game = games.find((each) => each.id === draft.game) ?? likeliest(games, text);
    const read = text.trim() ? game.reader.read(text) : undefined;
    return { game, error: read?.ok === false && read.error, found: read?.ok ? keyed(read.value) : [] };
  }, [games, text, draft.game]);
  const waiting = found.filter(({ key }) => !made.includes(key));
  const ready = waiting.flatMap((each) =>
    "value" in each ? [{ ...each, ...corrected(each, typed[each.key]) }] : [],
  );
  const isSound = ready.length > 0 && ready.every(({ rows }) => rows.every((row) => !row.error));

  function setText(next: string) {
    setDraft((latest) => (next.trim() ? { ...latest, text: next } : { ...EMPTY, text: next }));
    setNews({});
  }

  async function open(file?: File) {
    try {
      if (file) setDraft({ ...EMPTY, text: await textOf(file) });
      setNews({});
    } catch (cause) {
      setNews({ failure: messageOf(cause) });
    }
  }

  async function make() {
    if (working.current) return;
    working.current = true;
    setBusy(true);
    let count = 0;
    function markMade() {
      const keys = ready.slice(count, ++count).map(({ key }) => key);
      setDraft((latest) => ({ ...latest, game: game.id, made: [...latest.made, ...keys] }));
    }
    try {
      await take(
        ready.map(({ value }) => value),
        markMade,
        game.reader.kind,
      );
      setNews(
        count < waiting.length
          ? { status: `Saved ${count} of ${waiting.length}. The rest cannot be read yet.` }
          : {},
      );
    } catch (cause) {
      setNews({
        failure: `Saved ${count} of ${waiting.length}; the rest are still here. ${messageOf(cause)}`,
      });
    }
    if (count) setDraft((latest) => withoutMade(latest, found, game.reader));
    working.current = false;
    setBusy(false);
    if (count === waiting.length) onDone();
  }

  return (
    <div class="columns paste" data-game={text.trim() ? game.id : undefined}>
      <div class="card">
        <div class="field">
          <label for={id}>Characters as text</label>
          <textarea
            id={id}
            rows={6}
            spellcheck={false}
            readOnly={busy}
            placeholder={games.map(({ reader }) => reader.sample).join("\n\n")}
            aria-describedby={`${id}-help`}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </div>
        <small id={`${id}-help`}>
          One character or several. Whatever is not understood goes into the notes.
        </small>
        <div class="actions">
          <FileButton disabled={busy} onPick={open}>
            Choose a file
          </FileButton>
        </div>
        {games.length > 1 && text.trim() && (
          <Choice
            label="Read as"
            value={game.id}
            options={games.map((each) => ({ value: each.id, label: each.title, disabled: busy }))}
            onChange={(chosen) => setDraft((latest) => ({ ...latest, game: chosen }))}
          />
        )}
        {text.includes("\ufffd") && (
          <Note>
            Some letters came through as “�”. Retype them, or save the file as UTF-8 and choose it again.
          </Note>
        )}
        {(failure || error) && <Problem>{failure || error}</Problem>}
      </div>
      <div class="stack">
        {found.length > waiting.length && (
          <Note>
            {plural(found.length - waiting.length, "character")} in this text: already saved, and left out.
          </Note>
        )}
        {waiting.map((each, at) => {
          const title =
            each.name.trim() || (found.length > 1 ? `Character ${found.indexOf(each) + 1}` : "Unnamed");
          const shown = ready.find(({ key }) => key === each.key);
          const type = (label: string, text: string) =>
            setDraft((latest) => ({
              ...latest,
              typed: { ...latest.typed, [each.key]: { ...latest.typed[each.key], [label]: text } },
            }));
          const isNamesake = waiting.slice(0, at).some((other) => other.name && other.name === each.name);
          return shown ? (
            <Preview
              key={at}
              title={isNamesake ? `${title} (${at + 1})` : title}
              rows={shown.rows}
              warnings={shown.warnings}
              onType={type}
            />
          ) : (
            <Problem key={at}>
              <b>{title}</b> cannot be read, and stays in the box. {"problem" in each && each.problem}
            </Problem>
          );
        })}
        <p role="status" class={status ? undefined : "unseen"}>
          {status}
        </p>
        <button type="button" class="primary" disabled={busy || !isSound} onClick={make}>
          {action(ready.length)}
        </button>
      </div>
    </div>
  );
}
