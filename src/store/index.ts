// The store's whole API. Nothing outside this folder imports any other file of it.
// Rows, table names and the cipher are here for `transfer`, which moves hidden records while they are locked.

export { isAhead } from "./clock";
export type { RawWrite } from "./database/commit";
export { KEYRING, tableName } from "./database/names";
export {
  type Headline,
  type LogEntry,
  logEntries,
  logEntry,
  type Notable,
  type RecordRow,
  type Rows,
  recordFields,
  type Summary,
} from "./database/rows";
export type { Kept } from "./drafts/kept";
export { isBranch } from "./drafts/patch";
export { InvalidError, MissingError, NewerError, StorageError, unlessUnreadable } from "./errors";
export type { StoreEvent } from "./events";
export { type ChangeOptions, changeSteps, type Result } from "./history/change";
export { markExchanged, valueAt } from "./history/exchanged";
export { damagedPage, logPages, logTail, readLog } from "./history/log";
export { delivered } from "./history/mirror";
export type { Step } from "./history/revise";
export { type Direction, EXCHANGES_KEPT, retainedRevisions, stackOf } from "./history/stacks";
export { newId } from "./ids";
export {
  type Catalog,
  formatOf,
  type IdFor,
  type ListKey,
  loadKind,
  readValue,
  type StoredKind,
  type Value,
} from "./kinds";
export { type Loaded, summaryOf } from "./records/loaded";
export { historyOf } from "./records/move";
export type { OpenRecord } from "./records/open-record";
export type { Collection } from "./records/repository";
export type { KeptState, Reworked, Workbench } from "./records/rework";
export { type Listing, matcher, type Query } from "./records/summaries";
export { createStore, type Store } from "./store";
export { validate } from "./validate";
export { encryptedSchema, toBase64 } from "./vault/cipher";
export { type DataKey, type Keyring, keyringSchema, openKeyring } from "./vault/keyring";
export { decryptRow } from "./vault/tables";
export { quietly, readJson, writeJson } from "./web-storage";
