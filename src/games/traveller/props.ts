import type { psionActions } from "../../rules/traveller/actions";
import type { Psion } from "../../rules/traveller/schema";
import type { Act } from "../../sheet/act";
import type { FormProps } from "../../sheet/kind";

export type PsionAct = Act<Psion, typeof psionActions>;

/** What a part of the sheet is given if it rolls dice. */
export type PsionProps = FormProps<Psion> & {
  act: PsionAct;
  /** Given for a secret psion: changes her plain sheet alone. */
  editPlain?: FormProps<Psion>["edit"];
};

/** A dialog closes only once its dice are in, so that a cancelled roll loses no choices. */
export type DialogProps = PsionProps & { onClose: () => void };

/** For a dialog that a campaign's row opens too, with a `title` that says whose it is. */
export type RollDialogProps = Pick<DialogProps, "value" | "act" | "onClose"> & { title?: string };
