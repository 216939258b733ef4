import "./referee.css";
import { Fold } from "../../ui/Card";
import { Screen } from "../../ui/Screen";
import { BackupReminder, StorageWarning } from "../device";
import { BinShelf } from "../library";
import { useCollection } from "../storage";
import { Settings } from "../vault";
import { SecretDice } from "./dice/SecretDice";
import { HiddenRecords } from "./HiddenRecords";
import { Notebook } from "./notebook/Notebook";
import { Party } from "./party/Party";

export function Referee() {
  const collection = useCollection();
  return (
    <Screen
      title="Referee"
      line="Unlocked. Lock before you hand the phone over."
      bar={<BackupReminder collection={collection} />}
    >
      <HiddenRecords collection={collection} />
      <div class="columns">
        <Notebook collection={collection} />
        <SecretDice collection={collection} />
      </div>
      <Party collection={collection} />
      <div class="columns">
        <Fold title="Hidden bin">
          <BinShelf />
        </Fold>
        <Settings />
      </div>
      <StorageWarning />
    </Screen>
  );
}
