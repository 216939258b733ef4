import type { Psion } from "../../../rules/traveller/schema";
import { roller } from "../../../sheet/dice/roll";
import type { FormProps } from "../../../sheet/kind";

export type DialogProps = FormProps<Psion> & { onClose: () => void };

/** Rolls, and closes the dialog only once the dice are in, so that a cancelled roll loses no choices. */
export const closingRoller = ({ value, edit, onClose }: DialogProps) =>
  roller<Psion>(value, (label, change) => {
    onClose();
    return edit(label, change);
  });
