import { isGift } from "../../../rules/campaign/timeline";
import type { KeptState, LogEntry, Reworked } from "../../../store";

export const statesOf = ({ undo, redo }: Reworked) => [...undo, ...redo];

export const stepsOf = (record: Reworked) =>
  new Set(record.erased ? [] : statesOf(record).flatMap(({ step }) => step ?? []));

/**
 * Has each step name the right partners once records have moved. A visible record names no hidden one, and a hidden
 * one names them all and remembers the step as covert. `had` is the steps that each record had before.
 */
export function relink(records: readonly Reworked[], had: ReadonlyMap<string, ReadonlySet<string>>) {
  const has = new Map(records.map((record) => [record.id, stepsOf(record)]));
  const hidden = new Set(records.flatMap((record) => (record.hidden ? record.id : [])));
  const hasLeft = (id: string, step: string) => had.get(id)?.has(step) && !has.get(id)?.has(step);

  for (const record of records) {
    const mayName = (id: string) => record.hidden || !hidden.has(id);
    const gifts = new Set(record.log.flatMap(({ step, notable }) => (notable?.some(isGift) ? step : [])));
    const covert = new Set(record.covertSteps);
    /** Gifts that only a hidden record shares. A secret psion's wound must go on looking like anyone's. */
    const lone = new Set<string | undefined>();

    function linked(state: KeptState): KeptState {
      const { with: named = [], ...rest } = state;
      const { step } = state;
      if (!step) return state;
      const sharing = records.flatMap(({ id }) => (id !== record.id && has.get(id)?.has(step) ? id : []));
      const all = [...new Set([...named, ...sharing])].filter((id) => !hasLeft(id, step));
      const partners = all.filter(mayName);
      if (all.some((id) => !hidden.has(id))) covert.add(step);
      if (all.length && !partners.length && gifts.has(step)) lone.add(step);
      return partners.length ? { ...rest, with: partners } : rest;
    }
    function unmarked<Line extends Pick<LogEntry, "from" | "step" | "notable">>(line: Line): Line {
      if (!line.from || (mayName(line.from) && !lone.has(line.step))) return line;
      const { from: _, notable, ...rest } = line;
      const told = notable?.filter((note) => !isGift(note) || !lone.has(line.step));
      return (told?.length ? { ...rest, notable: told } : rest) as Line;
    }

    const [undo, redo] = [record.undo.map(linked), record.redo.map(linked)];
    record.undo = undo.map(unmarked);
    record.redo = redo.map(unmarked);
    record.exchanged = record.exchanged.map(({ with: _, ...state }) => unmarked(state));
    record.log = record.log.map(unmarked);
    record.covertSteps = record.hidden && covert.size ? [...covert] : undefined;
  }
}
