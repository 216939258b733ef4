import type { firefightActions } from "../../../rules/traveller/firefight/actions";
import type { Firefight } from "../../../rules/traveller/firefight/schema";
import type { SheetProps } from "../../../sheet/kind";

export type FirefightProps = SheetProps<Firefight, typeof firefightActions>;
