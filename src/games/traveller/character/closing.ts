import type { Psion } from "../../../rules/traveller/schema";
import { roller } from "../../../sheet/dice/roll";
import type { SheetProps } from "../../../sheet/edit";

export type DialogProps = SheetProps<Psion> & { onClose: () => void };

/** Rolls, and closes the dialog only once the dice are in, so that a cancelled roll loses no choices. */
export const closingRoller = ({ value, edit, onClose }: DialogProps) =>
  roller<Psion>(value, (label, change) => {
    onClose();
    edit(label, change);
  });
