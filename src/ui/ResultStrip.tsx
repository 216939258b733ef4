import "./strip.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon, IconButton } from "./Icon";
import { Announced } from "./Note";
import { type Notice, notice } from "./notice";

const dismiss = () => {
  notice.value = undefined;
};

/** It covers the whole strip, and opens the earlier results. */
export const StripButton = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button type="button" class="bare strip-log" aria-label={label} aria-haspopup="dialog" onClick={onClick}>
    <Icon name="up" />
  </button>
);

type Props = {
  /** Shown while there is no newer result. With it, the strip is always there, so that nothing moves when one comes. */
  standing?: Notice;
  /** The strip's own controls, which give way to a message's. */
  children?: ComponentChildren;
};

/** The latest result or refusal, above the bottom bar. Its live region is always there, or nothing is announced. */
export function ResultStrip({ standing, children }: Props) {
  const now = notice.value;
  const lastResult = useRef<{ shown: Notice; over?: Notice }>(undefined);
  if (now?.verdict && !now.quiet) lastResult.current = { shown: now, over: standing };
  const earlier =
    lastResult.current && lastResult.current.over === standing ? lastResult.current.shown : standing;
  const shown = now && !now.quiet ? now : standing && earlier;
  const { verdict, text, picture, problem, action } = shown ?? {};
  const message = Boolean(shown) && (!standing || Boolean(problem || action));
  const act = () => {
    dismiss();
    action?.run();
  };
  return (
    <div class={shown ? `strip${problem ? " refused" : ""}` : "unseen"}>
      {picture}
      <div class="said" aria-live="polite">
        {shown && !problem && (
          // Each result is a new element, so that the same words twice are announced twice.
          <p key={shown} class={verdict ? "result" : undefined}>
            {verdict && <b>{verdict}</b>} <span>{text}</span>
          </p>
        )}
      </div>
      <div class="unseen">
        <Announced notice={now?.quiet ? now : undefined} />
      </div>
      {problem && <p role="alert">{text}</p>}
      {action && (
        <button type="button" onClick={act}>
          {action.label}
        </button>
      )}
      {message ? <IconButton icon="close" label="Dismiss" onClick={dismiss} /> : children}
    </div>
  );
}
