import "../vault/gate.css";
import { CollectionContext, vault } from "../storage/addresses";
import { Locked } from "../vault/Locked";
import { Unlocked } from "./Unlocked";

export function Referee() {
  const collection = vault.value;
  if (!collection) return <Locked />;
  return (
    <CollectionContext.Provider value={collection}>
      <Unlocked collection={collection} />
    </CollectionContext.Provider>
  );
}
