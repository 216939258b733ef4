import type { ComponentChildren } from "preact";
import type { Notice } from "./notice";

/** A note tells of something odd but allowed, or of why an act is not on offer. */
export const Note = ({ children }: { children: ComponentChildren }) => <p class="note">{children}</p>;

export const Problem = ({ id, children }: { id?: string; children: ComponentChildren }) => (
  <p class="problem" role="alert" id={id}>
    {children}
  </p>
);

/** A live region. Each result is a new element, so that the same words twice are announced twice. */
export const Announced = ({ notice }: { notice?: Notice }) => (
  <p aria-live="polite">
    {notice && !notice.problem && (
      <span key={notice}>{[notice.verdict, notice.text].filter(Boolean).join(": ")}</span>
    )}
  </p>
);
