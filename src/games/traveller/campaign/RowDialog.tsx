import { useLayoutEffect } from "preact/hooks";
import { psionActions } from "../../../rules/traveller/actions";
import { canAct } from "../../../rules/traveller/character/condition";
import { PHYSICAL, pointsLeft, shortName } from "../../../rules/traveller/character/wounds";
import type { Psion } from "../../../rules/traveller/schema";
import { merge, type Secret } from "../../../rules/traveller/secret";
import { actOnWhole, plainPart } from "../../../rules/traveller/secretAct";
import { actorOf } from "../../../sheet/act";
import type { RowProps } from "../../../sheet/campaign";
import type { Edit } from "../../../sheet/edit";
import { Dialog } from "../../../ui/Dialog";
import { Placing } from "../character/Placing";
import { ThrowDialog } from "../character/ThrowDialog";
import { WoundDialog } from "../character/Wounds";
import type { PsionAct } from "../props";

export type RowAct = "Throw" | "Wound" | "Place";

type Props = RowProps<Psion, Secret> & {
  /** The character with her secret psionics, if she has any. */
  whole: Psion;
  open: RowAct;
  onOpen: (act: RowAct) => void;
  onClose: () => void;
};

const editWhole =
  (shadow: NonNullable<Props["shadow"]>): Edit<Psion> =>
  (label, change) => {
    const outcome = shadow.edit(label, (secret, plain) => {
      const halves = actOnWhole(secret, plain, change);
      return { shadow: halves.secret, member: plainPart(halves) };
    });
    return outcome.ok
      ? { ...outcome, report: { ...outcome.report, after: merge(outcome.report.after) } }
      : outcome;
  };

export function RowDialog({ who, value, whole, shadow, open, onOpen, onClose, ...props }: Props) {
  const placed = open === "Place" && !whole.unplaced.length;
  useLayoutEffect(() => {
    if (placed) onClose();
  }, [placed]);
  // Psionics add nothing to a throw, so it is logged on her own sheet if that sheet could make it.
  const secret = open === "Throw" && canAct(value) ? undefined : shadow;
  const edit = secret ? editWhole(secret) : props.edit;
  const roller = { ...who, hidden: who.hidden || Boolean(secret) };
  const act = actorOf<Psion>(psionActions, () => (secret ? whole : value), edit, roller) as PsionAct;
  const title = `${open === "Throw" ? open : "Wound"}: ${who.name}`;
  if (open === "Throw") return <ThrowDialog title={title} value={whole} act={act} onClose={onClose} />;
  if (open === "Wound") {
    // A wound that leaves dice to place goes straight on to that.
    let waiting = false;
    const wound: PsionAct = async (...request) => {
      const outcome = await act(...request);
      waiting = outcome.ok && outcome.report.after.unplaced.length > 0;
      return outcome;
    };
    const close = () => (waiting ? onOpen("Place") : onClose());
    return <WoundDialog title={title} value={whole} act={wound} onClose={close} />;
  }
  if (placed) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{PHYSICAL.map((id) => `${shortName(id)} ${pointsLeft(whole, id)}`).join(" · ")} left</p>
      <Placing value={whole} edit={edit} />
    </Dialog>
  );
}
