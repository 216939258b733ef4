import type { Psion } from "../../../rules/traveller/schema";
import { statBlock } from "../../../rules/traveller/text/statBlock";
import type { FormProps } from "../../../sheet/kind";
import { CopyText } from "../../../ui/CopyText";

export const CopyOut = ({ value }: FormProps<Psion>) => (
  <CopyText text={statBlock(value)}>
    A stat block to post or paste back. It shows any psionics and devices. It leaves out wounds, the clock,
    her spent points, drugs, running powers, house rules and service history.
  </CopyText>
);
