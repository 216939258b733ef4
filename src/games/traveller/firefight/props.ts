import type { firefightActions } from "../../../rules/traveller/firefight/actions";
import type { Order } from "../../../rules/traveller/firefight/attacking";
import type { Fighter, Firefight } from "../../../rules/traveller/firefight/schema";
import type { SheetProps } from "../../../sheet/kind";

export type FirefightProps = SheetProps<Firefight, typeof firefightActions>;

export type GoProps = FirefightProps & {
  actor: Fighter;
  target: Fighter;
  order: Order;
  onOrder: (change: Partial<Order>) => void;
};
