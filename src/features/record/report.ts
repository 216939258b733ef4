import { noticeOf } from "../../sheet/headline";
import type { OpenRecord } from "../../store";
import type { Notice } from "../../ui/notice";
import type { LoggedAct } from "./acts";

/** A record's acts, and what its screen did to others. Only a screen that reaches others loads the code for that. */
export const withOthers = async (record: OpenRecord, acts: LoggedAct[]) =>
  record.alongside.peek().length ? (await import("./joinActs")).joinActs(record, acts) : acts;

export const noticeOfAct = ({ head, lines, news }: LoggedAct): Notice => ({
  ...noticeOf(head, lines),
  ...(news && { text: news }),
});
