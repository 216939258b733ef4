import { useState } from "preact/hooks";
import { onMap } from "../../../rules/melee/arena/settle";
import type { Fight } from "../../../rules/melee/fight/schema";
import { withTickets } from "../../../rules/melee/fight/tickets";
import type { SheetProps } from "../../../sheet/kind";
import { lazy } from "../../../ui/lazy";
import { OwnMap } from "./play/OwnMap";
import type { Button } from "./play/step";
import type { ArenaProps, MapActions } from "./props";
import "../melee.css";
import "../fight/fight.css";

const Placing = lazy<ArenaProps>(async () => (await import("./setup/Placing")).Placing);
const AppPlays = lazy(async () => (await import("./opponent/AppPlays")).AppPlays, "part");

export function ArenaSheet({ value, edit, act, editing, setEditing }: SheetProps<Fight, MapActions>) {
  const fight = onMap(value);
  const [appButton, setAppButton] = useState<Button>();
  const props: ArenaProps = {
    fight,
    // Another tab may have taken the map away.
    edit: (label, change, options) =>
      edit(label, (latest) => change(latest.arena ? onMap(withTickets(latest)) : latest), options),
    act,
    setEditing,
  };
  if (editing || !fight.turn) return <Placing {...props} />;
  return (
    <>
      <OwnMap {...props} appButton={appButton} />
      {fight.sides.some(({ byApp }) => byApp) && <AppPlays {...props} onButton={setAppButton} />}
    </>
  );
}
