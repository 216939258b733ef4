import "./paper.css";
import type { ComponentChildren } from "preact";

/** A printed sheet, which starts a page and runs on to more if it is long. */
export const Paper = ({ children, class: style = "" }: { children: ComponentChildren; class?: string }) => (
  <article class={`paper ${style}`}>{children}</article>
);

/** Controls that are shown on screen only. */
export const PaperOptions = ({ children }: { children: ComponentChildren }) => (
  <div class="paper-options">{children}</div>
);

/** A labelled box to write in. */
export const Box = ({ label, value }: { label: string; value?: ComponentChildren }) => (
  <div class="paper-box">
    <small>{label}</small>
    <span>{value}</span>
  </div>
);
