import { useState } from "preact/hooks";
import { canAct, isDead } from "../../../rules/traveller/character/condition";
import type { Psion } from "../../../rules/traveller/schema";
import { merge, type Secret } from "../../../rules/traveller/secret";
import type { RowProps } from "../../../sheet/campaign";
import { lazy } from "../../../ui/lazy";
import type { RowAct } from "./RowDialog";

const RowDialog = lazy(async () => (await import("./RowDialog")).RowDialog);

export function RowActs(props: RowProps<Psion, Secret>) {
  const { who, value, shadow } = props;
  const [open, setOpen] = useState<RowAct>();
  const whole = shadow ? merge(shadow.value, value) : value;
  const button = (act: RowAct, disabled: boolean) => (
    <button type="button" aria-label={`${act}: ${who.name}`} disabled={disabled} onClick={() => setOpen(act)}>
      {act}
    </button>
  );
  return (
    <>
      {button("Throw", !canAct(whole))}
      {button(whole.unplaced.length ? "Place" : "Wound", isDead(whole))}
      {open && (
        <RowDialog {...props} whole={whole} open={open} onOpen={setOpen} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}
