import { useState } from "preact/hooks";
import type { Fight } from "../../../rules/melee/fight/schema";
import type { SheetProps } from "../../../sheet/kind";
import { lazy } from "../../../ui/lazy";
import { propsOnMap } from "./on-map";
import { OwnMap } from "./play/OwnMap";
import type { Button } from "./play/step";
import type { MapActions } from "./props";
import "../melee.css";
import "../fight/fight.css";

const AppPlays = lazy(async () => (await import("./opponent/AppPlays")).AppPlays, "part");

export function ArenaSheet(given: SheetProps<Fight, MapActions>) {
  const props = propsOnMap(given);
  const { fight } = props;
  const [appButton, setAppButton] = useState<Button>();
  return (
    <>
      <OwnMap {...props} appButton={appButton} />
      {fight.sides.some(({ byApp }) => byApp) && <AppPlays {...props} onButton={setAppButton} />}
    </>
  );
}
