import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

type Props = {
  title: string;
  /** A control or two, level with the title. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
};

export function Card({ title, aside, children }: Props) {
  const titleId = useId();
  return (
    <section class="card" aria-labelledby={titleId}>
      <div class="row">
        <h2 id={titleId}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

type FoldProps = {
  title: string;
  hint?: string;
  open?: boolean;
  children: ComponentChildren;
};

/** A card that stays shut until it is wanted. */
export function Fold({ title, hint, open, children }: FoldProps) {
  return (
    <details class="card" open={open}>
      <summary>
        <h2>{title}</h2>
        {hint && <small>{hint}</small>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
