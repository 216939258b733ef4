import type { Warrior } from "../../../rules/melee/schema";
import { warriorBlock } from "../../../rules/melee/text/block";
import { CopyText } from "../../../ui/CopyText";

export const CopyOut = ({ warrior }: { warrior: Warrior }) => (
  <CopyText text={warriorBlock(warrior)}>
    A stat block to post or paste back, with his notes. It leaves out his stance, his formation and what has
    happened this turn.
  </CopyText>
);
