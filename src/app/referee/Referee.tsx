import "./gate/gate.css";
import { PlaceContext, vault } from "../place";
import { Locked } from "./gate/Locked";
import { Unlocked } from "./gate/Unlocked";

export function Referee() {
  const place = vault.value;
  if (!place) return <Locked />;
  return (
    <PlaceContext.Provider value={place}>
      <Unlocked place={place} />
    </PlaceContext.Provider>
  );
}
