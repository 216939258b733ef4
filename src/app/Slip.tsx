import { IconButton } from "../ui/Icon";
import { notice } from "../ui/notice";

const dismiss = () => {
  notice.value = undefined;
};

/** The latest result or refusal, above the bottom bar. Its live region is always there, or nothing is announced. */
export function Slip() {
  const { text, problem, action } = notice.value ?? {};
  const act = () => {
    dismiss();
    action?.run();
  };
  return (
    <div class={text ? `slip${problem ? " refused" : ""}` : undefined}>
      <div class="said" tabIndex={text ? 0 : undefined}>
        {/* A new element for each notice, so that the same words twice are announced twice. */}
        <p aria-live="polite">{!problem && <span key={notice.value}>{text}</span>}</p>
        {problem && <p role="alert">{text}</p>}
      </div>
      {action && (
        <button type="button" onClick={act}>
          {action.label}
        </button>
      )}
      {text && <IconButton icon="close" label="Dismiss" onClick={dismiss} />}
    </div>
  );
}
