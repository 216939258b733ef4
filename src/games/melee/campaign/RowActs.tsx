import { useState } from "preact/hooks";
import { isDead, restLiving } from "../../../rules/melee/campaign";
import type { Warrior } from "../../../rules/melee/schema";
import type { RowProps } from "../../../sheet/campaign";
import { lazy } from "../../../ui/lazy";

const RowDialog = lazy(async () => (await import("./RowDialog")).RowDialog);

export function RowActs(props: RowProps<Warrior>) {
  const { who, value, edit } = props;
  const [open, setOpen] = useState(false);
  const dead = isDead(value);
  return (
    <>
      <button
        type="button"
        aria-label={`Take hits: ${who.name}`}
        disabled={dead}
        onClick={() => setOpen(true)}
      >
        Take hits
      </button>
      <button
        type="button"
        aria-label={`Rest: ${who.name}`}
        disabled={dead}
        onClick={() => edit("Rest", restLiving)}
      >
        Rest
      </button>
      {open && <RowDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
