import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "../../ui/Note";
import { useWork } from "../../ui/useWork";
import { checkLength, MIN_PASSPHRASE } from "./keys";

/** What was typed in the box of that name. */
export type Typed = (name: string) => string;

type Props = {
  action: string;
  danger?: boolean;
  onSubmit: (typed: Typed) => Promise<unknown>;
  children: ComponentChildren;
};

/** Stretching a passphrase takes a moment, so the form says that it is working, and runs once at a time. */
export function Form({ action, danger, onSubmit, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const { run, busy, problem } = useWork();
  useLayoutEffect(() => {
    // After the screen or dialog has placed the focus itself.
    queueMicrotask(() => form.current?.querySelector<HTMLElement>(".field > input")?.focus());
  }, []);
  function submit(event: Event) {
    event.preventDefault();
    if (!form.current) return;
    const boxes = new FormData(form.current);
    run(action, () => onSubmit((name) => String(boxes.get(name) ?? "")));
  }
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      {children}
      {problem && <Problem>{problem}</Problem>}
      <button type="submit" class={danger ? "danger" : "primary"} aria-disabled={busy || undefined}>
        {busy ? "Working…" : action}
      </button>
    </form>
  );
}

type BoxProps = { label: string; name: string; plain?: boolean; hint?: string };

/** No autofill: a browser that remembers the passphrase offers it to whoever holds the phone. */
export function Box({ label, name, plain, hint }: BoxProps) {
  const id = useId();
  const shared = { id, name, autocomplete: "off", "aria-describedby": hint && `${id}-hint` };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {plain ? (
        <input type="text" spellcheck={false} autocapitalize="characters" required {...shared} />
      ) : (
        <input type="password" required {...shared} />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export const NewPassphrase = ({ label }: { label: string }) => (
  <>
    <Box
      label={label}
      name="new"
      hint={`At least ${MIN_PASSPHRASE} characters. A few unrelated words are best.`}
    />
    <Box label={`${label} again`} name="again" />
  </>
);

export function newPassphrase(typed: Typed) {
  const clean = (name: string) => typed(name).normalize("NFKC").trim();
  if (clean("new") !== clean("again"))
    throw new Error("The two passphrases differ. Type the same one twice.");
  return checkLength(typed("new"));
}
