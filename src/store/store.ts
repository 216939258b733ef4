import { signal } from "@preact/signals";
import { connect } from "./database";
import { plainDrafts } from "./drafts";
import { createKeeper } from "./keeper";
import type { KindList } from "./kinds";
import type { Summary } from "./rows";
import { countSummaries, listSummaries, type Query } from "./summaries";
import { plainTables } from "./tables";

/** One tab's way into the database of this name. */
export function createStore(kinds: KindList, name = "muster") {
  const database = connect(name);
  const otherTabs = new BroadcastChannel(name);
  /** Goes up whenever any tab writes, so that lists know to read again. */
  const writes = signal(0);

  const tables = plainTables(database, (ids) => {
    otherTabs.postMessage(ids);
    noticeWrite(ids);
  });
  const keeper = createKeeper(tables, plainDrafts, kinds);

  function noticeWrite(ids?: string[]) {
    writes.value = writes.peek() + 1;
    keeper.refresh(ids);
  }
  otherTabs.onmessage = (event: MessageEvent<string[]>) => noticeWrite(event.data);

  return {
    ...keeper,
    writes,
    /** For a tab that has been asleep, and may have missed messages. */
    catchUp: () => noticeWrite(),
    list: (query: Query) => keeper.recovered.then(() => listSummaries(database, query)),
    count: (shelf: Summary["shelf"]) => keeper.recovered.then(() => countSummaries(database, shelf)),
    close: () => otherTabs.close(),
  };
}

export type Store = ReturnType<typeof createStore>;
