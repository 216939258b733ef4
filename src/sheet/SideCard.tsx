import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME } from "../rules/fields";
import { membersOf, renameSide, type Sided, sideName, withNewSide } from "../rules/sides";
import { type Parsed, plural } from "../rules/text";
import { sideClass } from "../ui/Counter";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Note";
import { TextField } from "../ui/TextField";
import { type Edit, TYPING } from "./edit";
import "./side.css";

type Props<T> = {
  fight: T;
  edit: Edit<T>;
  side: number;
  /** What the game calls one of a side. */
  noun: string;
  remove: (fight: T, side: number) => T;
  children: ComponentChildren;
};

/** One side of a fight as it is set up. */
export function SideCard<T extends Sided>({ fight, edit, side, noun, remove, children }: Props<T>) {
  const name = sideName(fight, side);
  const at = fight.sides.findIndex(({ id }) => id === side);
  const { length } = membersOf(fight, side);
  return (
    <section class={`card fight-side ${sideClass(at)}`} aria-label={name}>
      <header>
        <h2>{name}</h2>
        {length > 0 && <span>{plural(length, noun)}</span>}
        {fight.sides.length > 2 && (
          <IconButton
            icon="bin"
            label={`Remove ${name}`}
            onClick={() => edit("Removed a side", (latest) => remove(latest, side))}
          />
        )}
      </header>
      <TextField
        label="Side’s title"
        placeholder={name}
        max={MAX_NAME}
        value={fight.sides[at]?.name ?? ""}
        onChange={(text) =>
          edit(`Renamed side ${at + 1}`, (latest) => renameSide(latest, side, text), TYPING)
        }
      />
      {children}
    </section>
  );
}

export const AddSide = <T extends Sided>({ fight, edit, most }: { fight: T; edit: Edit<T>; most: number }) =>
  fight.sides.length < most ? (
    <button type="button" onClick={() => edit("Added a side", (latest) => withNewSide(latest, most))}>
      Add a side
    </button>
  ) : null;

type JoinProps<T> = {
  placeholder: string;
  max: number;
  parse: (text: string) => Parsed<T>;
  /** Says whether they found room, so that a refusal leaves the text as it was. */
  add: (read: T) => boolean;
};

/** The box in which those who join a side are typed. */
export function WhoJoins<T>({ parse, add, ...box }: JoinProps<T>) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const submit = (event: Event) => {
    event.preventDefault();
    const read = parse(text);
    setError(read.ok ? undefined : read.error);
    if (read.ok && add(read.value)) setText("");
  };
  return (
    <>
      <form class="fight-add" onSubmit={submit}>
        <TextField label="Who joins" {...box} value={text} onChange={setText} />
        <button type="submit">Add</button>
      </form>
      {error && <Problem>{error}</Problem>}
    </>
  );
}
