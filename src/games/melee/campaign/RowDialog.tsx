import { warriorActions } from "../../../rules/melee/actions";
import type { Warrior } from "../../../rules/melee/schema";
import { actorOf } from "../../../sheet/act";
import type { RowProps } from "../../../sheet/campaign";
import { actAt } from "../props";
import { TakeHits } from "../TakeHits";

export function RowDialog({ who, value, edit, onClose }: RowProps<Warrior> & { onClose: () => void }) {
  const act = actAt(
    actorOf<Warrior>(warriorActions, () => value, edit, who),
    {},
  );
  return (
    <TakeHits
      title={`Take hits: ${who.name}`}
      figure={value}
      rules={value.rules}
      act={act}
      onClose={onClose}
    />
  );
}
