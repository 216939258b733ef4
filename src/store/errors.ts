/** The browser would not read or write. The same change may well succeed later. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    const full = cause instanceof Error && cause.name === "QuotaExceededError";
    super(full ? "This device's storage is full." : "This browser's storage is not answering.", { cause });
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
