// All that changes a record. The library needs none of it, so the store loads it when the first record is opened.

export { commit } from "../database/commit";
export { recoverDraft } from "../drafts/recover";
export { readLog } from "../history/log";
export { loadKind } from "../kinds";
export { destroy, erase, setBinned } from "./bin";
export { shelveAll } from "./bin-all";
export { readRecord, unstored } from "./loaded";
export { mendSummaries } from "./mend";
export { moveRecords } from "./move";
export { partnerFinder } from "./partners";
export { ChangeQueue } from "./queue";
