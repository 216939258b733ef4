import { useEffect, useState } from "preact/hooks";
import { loadFailure } from "../../ui/lazy";
import { activateUpdate, update } from "./offline";

type Props = {
  /** Resolves true once every edit is saved. */
  beforeReload: () => Promise<boolean>;
};

export function UpdatePrompt({ beforeReload }: Props) {
  const [step, setStep] = useState<"offered" | "later" | "working" | "unsaved">("offered");
  const state = update.value;
  const failure = loadFailure.value;
  // "Later" lapses when another tab updates, since this tab's unloaded chunks are then gone, and when one is missed.
  useEffect(() => setStep((now) => (now === "later" ? "offered" : now)), [state, failure]);
  if (!(state || failure) || step === "later") return null;

  async function reload() {
    setStep("working");
    const saved = () => beforeReload().catch(() => false);
    if (!(await saved())) return setStep("unsaved");
    await activateUpdate();
    // The player may have typed while the new version started.
    if (await saved()) location.reload();
    else setStep("unsaved");
  }

  const offer =
    failure?.message ??
    (state === "waiting" ? "A new version of Muster is ready." : "Muster was updated in another tab.");
  return (
    <div class="banner" role="status">
      <span>
        {step === "unsaved" ? "Your latest changes are not saved yet, so Muster did not reload." : offer}
      </span>
      <button type="button" disabled={step === "working"} onClick={() => setStep("later")}>
        Later
      </button>
      <button type="button" class="primary" disabled={step === "working"} onClick={reload}>
        {failure ? "Reload" : "Update now"}
      </button>
    </div>
  );
}
