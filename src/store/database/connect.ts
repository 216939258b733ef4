import { type IDBPDatabase, type OpenDBCallbacks, openDB } from "idb";
import { StorageError } from "../errors";

/** Later versions have the tables of 1. Their rows have more fields, so a tab of an older Muster must stay out. */
const VERSION = 3;

function createTables(database: IDBPDatabase) {
  for (const prefix of ["", "sealed-"]) {
    database.createObjectStore(`${prefix}records`, { keyPath: "id" });
    const summaries = database.createObjectStore(`${prefix}summaries`, { keyPath: "id" });
    if (!prefix) summaries.createIndex("shelf", ["shelf", "order", "id"]);
    database.createObjectStore(`${prefix}log`, { keyPath: ["id", "page"] });
    database.createObjectStore(`${prefix}states`, { keyPath: ["id", "revision"] });
  }
  database.createObjectStore("keyring");
}

const upgrade: OpenDBCallbacks<unknown>["upgrade"] = (database, from, _to, transaction) => {
  if (from < 1) createTables(database);
  if (from < 3) transaction.objectStore("summaries").createIndex("kind", ["kind", "shelf", "order", "id"]);
};

export type Database = <T>(work: (database: IDBPDatabase) => Promise<T>) => Promise<T>;

/** Opens on first use. iOS drops connections in the background, so failed work gets one more try on a new one. */
export function connect(name: string): Database {
  let connection: Promise<IDBPDatabase> | undefined;
  const drop = () => {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  };
  const attempt: Database = async (work) => {
    try {
      connection ??= openDB(name, VERSION, { upgrade, blocking: drop, terminated: drop });
      return await work(await connection);
    } catch (error) {
      drop();
      throw new StorageError(error);
    }
  };
  return (work) => attempt(work).catch(() => attempt(work));
}
