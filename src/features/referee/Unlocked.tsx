import { Fold } from "../../ui/Card";
import { Screen } from "../../ui/Screen";
import { BackupReminder, StorageWarning } from "../device/Advice";
import { BinShelf } from "../library/Bin";
import type { Collection } from "../storage/addresses";
import { Settings } from "../vault/Settings";
import { HiddenRecords } from "./HiddenRecords";
import { Notebook } from "./notebook/Notebook";
import { Party } from "./Party";
import { SecretDice } from "./SecretDice";

export const Unlocked = ({ collection }: { collection: Collection }) => (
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
