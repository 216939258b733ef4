export { BackupReminder, StorageWarning } from "./Advice";
export { lastBackup, watchDevice } from "./device";
export { offlineState, startOffline } from "./offline";
export { Safety } from "./Safety";
export { UpdatePrompt } from "./UpdatePrompt";
