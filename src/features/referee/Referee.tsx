import { useState } from "preact/hooks";
import { Fold } from "../../ui/Card";
import { Screen } from "../../ui/Screen";
import { BackupReminder, StorageWarning } from "../device";
import { BinShelf, NewDialog, ToolLinks } from "../library";
import { useCollection } from "../storage";
import { Settings } from "../vault";
import { SecretDice } from "./dice/SecretDice";
import { HiddenRecords } from "./HiddenRecords";
import { Notebook } from "./notebook/Notebook";

export function Referee() {
  const collection = useCollection();
  const [starting, setStarting] = useState(false);
  return (
    <Screen
      title="Referee"
      line="Unlocked. Lock before passing it on."
      bar={
        <>
          <BackupReminder collection={collection} />
          <div class="main-action">
            <button type="button" class="primary" onClick={() => setStarting(true)}>
              New
            </button>
          </div>
        </>
      }
      tools={
        <nav class="tool-links" aria-label="Tools">
          <ToolLinks />
        </nav>
      }
    >
      <HiddenRecords collection={collection} />
      <div class="columns">
        <Notebook collection={collection} />
        <SecretDice collection={collection} />
      </div>
      <div class="columns">
        <Fold title="Hidden bin">
          <BinShelf />
        </Fold>
        <Settings />
      </div>
      <StorageWarning />
      {starting && <NewDialog onClose={() => setStarting(false)} />}
    </Screen>
  );
}
