import type { ComponentChildren } from "preact";

/** Something odd but allowed, or the reason why an act is not on offer. */
export const Note = ({ children }: { children: ComponentChildren }) => <p class="note">{children}</p>;

export const Problem = ({ id, children }: { id?: string; children: ComponentChildren }) => (
  <p class="problem" role="alert" id={id}>
    {children}
  </p>
);
