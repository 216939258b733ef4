import type { FunctionComponent } from "preact";
import type * as z from "zod/mini";
import type { FormProps } from "../../../sheet/kind";
import { defineKind } from "../../../sheet/kind";
import type { IdFor } from "../../../store";
import { NotesField } from "./NoteBox";
import type { WrittenNotes } from "./notes";
import { blankNotes, excerptOf, fromNote, notesFacts, viewOfNotes } from "./notes";

function NotesSheet<T extends WrittenNotes>({ value, edit }: FormProps<T>) {
  return (
    <div class="card">
      <NotesField label="Notes" rows={10} value={value} edit={edit} />
    </div>
  );
}

type Particulars<T> = {
  schema: z.ZodMiniObject & z.ZodMiniType<T>;
  /** The name of a new one, and of one whose name has been rubbed out. */
  title: string;
  blank: Omit<T, keyof WrittenNotes>;
  linksOf?: (value: T) => string[];
  relinked?: (value: T, idFor: IdFor) => T;
  Sheet?: FunctionComponent<FormProps<T>>;
};

/** A kind of which the referee's screen uses one record. Another, from an import or a duplicate, opens as a sheet. */
export function defineNotesKind<T extends WrittenNotes>({
  schema,
  title,
  blank,
  linksOf,
  relinked,
  Sheet = NotesSheet,
}: Particulars<T>) {
  const nameOf = ({ name }: T) => name.trim() || title;
  return defineKind({
    migrations: [fromNote(schema)],
    schema,
    create: () => ({ ...blankNotes(title), ...blank }) as T,
    summarize: (value: T) => ({ name: nameOf(value), line: excerptOf(value), links: linksOf?.(value) }),
    relinked,
    view: viewOfNotes<T>,
    facts: ({ record }) => (record ? notesFacts(nameOf(record), record) : []),
    Sheet,
  });
}
