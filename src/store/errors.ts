const CAUSES: Record<string, string> = {
  QuotaExceededError: "This device's storage is full.",
  VersionError: "A newer Muster has taken over this device's storage, so this tab must be reloaded.",
  SecurityError: "This browser does not let Muster use its storage.",
};

function describe(cause: unknown) {
  if (!globalThis.indexedDB) return "This browser has no IndexedDB, or has it switched off.";
  return (cause instanceof Error && CAUSES[cause.name]) || "This browser's storage is not answering.";
}

/** The browser would not read or write, or fetch a kind's code. The same change may well succeed later. */
export class StorageError extends Error {
  constructor(cause: unknown, message = describe(cause)) {
    super(message, { cause });
  }
}

export class MissingError extends Error {
  constructor() {
    super("There is no such record on this device. It may have been deleted.");
  }
}

export class NewerError extends Error {
  constructor() {
    super("This record was saved by a newer Muster. Update the app to open it.");
  }
}

/** Data that its schema refuses. The message names the field. */
export class InvalidError extends Error {}

/** For `catch`: a record that is gone, damaged or newer counts as absent. Failing storage says nothing of it, and stands. */
export function unlessUnreadable(error: unknown): undefined {
  if (error instanceof StorageError) throw error;
}

/** For `catch`: a damaged row counts as absent, and any other failure stands. */
export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof InvalidError)) throw error;
}
