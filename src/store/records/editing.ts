// All that changes a record. The library needs none of it, so the store loads it when the first record is opened.
export { recoverDraft } from "../drafts/recover";
export { readLog } from "../history/log";
export { setAllBinned } from "./bin-all";
export { moveRecords } from "./move";
export { partnerFinder } from "./partners";
export { ChangeQueue } from "./queue";
