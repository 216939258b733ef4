import { IconButton } from "./Icon";
import { Announced } from "./Note";
import { notice } from "./notice";

const dismiss = () => {
  notice.value = undefined;
};

/** The latest result or refusal, above the bottom bar. Its live region is always there, or nothing is announced. */
export function ResultStrip() {
  const { text, problem, action, quiet } = notice.value ?? {};
  const shown = text && !quiet;
  const act = () => {
    dismiss();
    action?.run();
  };
  return (
    <div class={shown ? `slip${problem ? " refused" : ""}` : "unseen"}>
      <div class="said" tabIndex={shown ? 0 : undefined}>
        <Announced notice={notice.value} />
        {problem && <p role="alert">{text}</p>}
      </div>
      {action && (
        <button type="button" onClick={act}>
          {action.label}
        </button>
      )}
      {shown && <IconButton icon="close" label="Dismiss" onClick={dismiss} />}
    </div>
  );
}
