import type { ComponentChildren } from "preact";
import { membersOf, removeSide } from "../../../rules/sides";
import { SideCard } from "../../../sheet/SideCard";
import type { FightProps } from "./props";
import { Recruit } from "./Recruit";
import { Figures } from "./Roster";

type Props = Omit<FightProps, "act"> & {
  side: number;
  onOpen: (id: number) => void;
  children: ComponentChildren;
};

/** One side as it is set up. */
export function Side({ fight, edit, side, onOpen, children }: Props) {
  return (
    <SideCard fight={fight} edit={edit} side={side} noun="figure" remove={removeSide}>
      <Recruit fight={fight} edit={edit} side={side} />
      {membersOf(fight, side).length > 0 && <Figures fight={fight} side={side} onOpen={onOpen} />}
      {children}
    </SideCard>
  );
}
