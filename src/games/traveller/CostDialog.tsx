import { plural } from "../../rules/text";
import { isDead } from "../../rules/traveller/character/condition";
import { quote, titleOfUse, type Use } from "../../rules/traveller/cost";
import { ATTACKS } from "../../rules/traveller/powers";
import type { Psion } from "../../rules/traveller/schema";
import { canBeScreened } from "../../rules/traveller/uses/hindrances";
import { fateOfLoad } from "../../rules/traveller/uses/teleport";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/Note";
import { Terms } from "../../ui/Stat";
import { UseFields, Victim } from "./powers/UseFields";
import type { PsionAct } from "./props";

type Props = {
  psion: Psion;
  act: PsionAct;
  use: Use;
  onChange: (use: Use) => void;
  onClose: () => void;
};

export function CostDialog({ psion, act, use, onChange, onClose }: Props) {
  const { allowed, cost, left = 0, whyNot } = quote(psion, use);
  const fields = { psion, use, set: (change: Partial<Use>) => onChange({ ...use, ...change }) };
  const go = (event: Event) => {
    event.preventDefault();
    const unread = (event.currentTarget as HTMLElement).querySelector<HTMLElement>("[aria-invalid=true]");
    if (unread) return unread.focus();
    onClose();
    act("usePower", { use, overruled: !allowed });
  };
  return (
    <Dialog title={titleOfUse(use, psion)} onClose={onClose}>
      {/* Enter finishes a field, and must not spend points or overrule. */}
      <form
        class="stack psi-use"
        onSubmit={go}
        onKeyDown={(event) =>
          event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
        }
      >
        <UseFields {...fields} />
        {cost && <Terms derived={cost} total="Cost" />}
        {(use.power in ATTACKS || use.power === "mind-control") && <Victim {...fields} />}
        {canBeScreened(psion, use) && (
          <Switch
            label="Against an artificial shield"
            checked={Boolean(use.artificialShield)}
            onChange={(artificialShield) => fields.set({ artificialShield })}
          />
        )}
        <Note>
          <b>{allowed ? "Within reach." : "Out of reach."}</b>{" "}
          {allowed ? `It leaves ${plural(left, "point")} free.` : whyNot.join(" ")}{" "}
          {allowed && fateOfLoad(psion, use)}
        </Note>
        {cost && !isDead(psion) && (
          <button type="submit" class={allowed ? "primary" : undefined}>
            {allowed ? "Use" : "Use anyway"}
          </button>
        )}
      </form>
    </Dialog>
  );
}
