import { catchUp } from "../../../rules/campaign/acts";
import { type Collection, type Direction, type OpenRecord, stackOf } from "../../../store";
import { store } from "../../storage";
import { type Company, campaignIn, openCompany, recordsOf, releaseCompany, secretsIn } from "../company";
import { performAct } from "../perform";

const PAGE = 100;
/** The labels of a step that only gave time owed: the campaign's, and a secret sheet's. */
const CATCHING_UP = /^(Caught|Catch) up$/;

/** A record's next step, or the one `beyond` that. */
async function stateOf(record: OpenRecord, direction: Direction, beyond = 0) {
  const { row, tables } = record.stored.peek();
  const revision = stackOf(row, direction).at(-1 - beyond);
  return revision === undefined ? undefined : tables.get("states", [row.id, revision]);
}

type State = Awaited<ReturnType<typeof stateOf>>;

/** Whether a visible record's log has a step as undone. Undefined if the record has no part in the step. */
async function isUndoneIn(id: string, step: string, since: number) {
  const row = await store.visible.readRow(id);
  for (let end = row?.logLength ?? 0; end > 0; end -= PAGE) {
    const lines = await store.visible.readLog(id, Math.max(0, end - PAGE), end);
    const last = lines.findLast((line) => line.step === step);
    if (last) return last.replay === "undo";
    if ((lines[0]?.at ?? 0) < since) break;
  }
}

/** Whether the visible half of one of this campaign's acts has gone this way without its hidden half. */
async function wentAhead(campaign: string, state: State, direction: Direction) {
  const { id: holder, step, from, with: partners = [], at = 0 } = state ?? {};
  if (!step || ![holder, from, ...partners].includes(campaign)) return false;
  for (const id of partners) {
    const undone = await isUndoneIn(id, step, Math.min(at, Date.now()));
    if (undone !== undefined) return undone === (direction === "undo");
  }
  return false;
}

/** Whether a record has been given time that has since been taken back. */
function isAhead({ own, secrets, people }: Company, record: OpenRecord) {
  if (secrets.includes(record))
    return secretsIn(record).members.some(({ reached = 0 }) => reached > campaignIn(own).clock);
  const person = [...people.values()].find(({ shadow }) => shadow === record);
  return person?.game.shadow?.rules.isAhead?.(record.value.peek(), person.record.value.peek());
}

/** Takes a hidden record's next step, if the visible records call for that. Resolves to whether it did. */
async function follow(company: Company, record: OpenRecord, direction: Direction) {
  const { own } = company;
  const state = await stateOf(record, direction);
  const caughtUp = direction === "undo" && CATCHING_UP.test(state?.label ?? "");
  const due =
    (await wentAhead(own.id, state, direction)) ||
    (caughtUp &&
      (isAhead(company, record) || (await wentAhead(own.id, await stateOf(record, "undo", 1), "undo"))));
  // Naming the step keeps two tabs from taking one each. A later step in any of its records refuses it.
  return Boolean(due && state?.step && (await record.stepHistory(direction, state.step).catch(() => false)));
}

/** Brings a campaign's hidden members and secret psions level with what was done while they were locked away. */
export async function catchUpCampaign(vault: Collection, id: string, { quiet = false } = {}) {
  const collection = await store.collectionOf(id);
  if (!(await collection.has(id))) return;
  const own = await collection.open(id);
  const company = await openCompany(own).catch((error) => {
    own.release();
    throw error;
  });
  try {
    const hidden = [own, ...recordsOf(company)].filter((record) => record.hidden);
    for (const direction of ["undo", "redo"] as const)
      for (let moved = true; moved; ) {
        moved = false;
        for (const record of hidden) moved = (await follow(company, record, direction)) || moved;
      }
    // After a lock, the notice would tell of them.
    if (!hidden.length || store.vault.records.peek() !== vault) return;
    const nobody = hidden.length === company.secrets.length;
    await performAct(company, catchUp, { appDice: true, quiet: quiet || nobody });
    await store.flush();
  } finally {
    releaseCompany(company);
    own.release();
  }
}
