import { Fold } from "../../../ui/Card";
import { BackupReminder, StorageWarning } from "../../care/Advice";
import { BinShelf } from "../../library/Bin";
import type { Place } from "../../place";
import { Screen } from "../../Screen";
import { Notebook } from "../notebook/Notebook";
import { Party } from "../Party";
import { SecretDice } from "../SecretDice";
import { HiddenRecords } from "./HiddenRecords";
import { Settings } from "./Settings";

export const Unlocked = ({ place }: { place: Place }) => (
  <Screen
    title="Referee"
    line="Unlocked. Lock before you hand the phone over."
    bar={<BackupReminder place={place} />}
  >
    <HiddenRecords place={place} />
    <div class="columns">
      <Notebook place={place} />
      <SecretDice place={place} />
    </div>
    <Party place={place} />
    <div class="columns">
      <Fold title="Hidden bin">
        <BinShelf />
      </Fold>
      <Settings />
    </div>
    <StorageWarning />
  </Screen>
);
