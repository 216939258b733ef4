import "./results.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { MainAction } from "../ui/bar";
import { Counter } from "../ui/Counter";
import type { Named } from "./kind";
import { useRecords } from "./records";
import { type LinkedChange, useLinked } from "./useLinked";

/** Heads an ended fight. */
export function Outcome({ verdict, anyStored }: { verdict: string; anyStored: boolean }) {
  // A fight can be ended from the foot of a long page.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <div class="outcome">
      <h2>{verdict}</h2>
      <small>
        The fight is over.
        {!anyStored && " Nobody came from the library, so there is nothing to hand back."}
      </small>
    </div>
  );
}

export const Fate = (props: { side: number; art: string; name: string; children: ComponentChildren }) => (
  <p class="fate">
    <Counter side={props.side} art={props.art} />
    <b>{props.name}</b> <span class="soft">{props.children}</span>
  </p>
);

/** The bar of an ended fight. `onPay` is left out once there is nothing to hand back. */
export const EndActions = ({ onFightOn, onPay }: { onFightOn: () => void; onPay?: () => void }) =>
  onPay ? (
    <>
      <button type="button" onClick={onFightOn}>
        Fight on
      </button>
      <MainAction onClick={onPay}>Hand back all</MainAction>
    </>
  ) : (
    <MainAction onClick={onFightOn}>Fight on</MainAction>
  );

type Payment<T, U> = (
  fight: T,
  sheets: ReadonlyMap<string, U>,
  /** Whether this record's log may name the fight. A hidden fight is named only behind the lock. */
  mayName: (id: string) => boolean,
) => ReturnType<LinkedChange<T, U>>;

/** The stored records behind a fight that can take its results, and the one change that gives them. */
export function useHandBack<T extends Named, U extends Named>(kind: string, ids: readonly string[]) {
  const records = useRecords();
  const linked = useLinked<U>(kind, ids);
  const sheets = new Map(
    ids.flatMap((id) => {
      const held = linked.get(id);
      return held && !held.binned ? [[id, held.value] as const] : [];
    }),
  );
  return {
    ready: linked.ready,
    sheets,
    opener: (id: string) => (sheets.has(id) ? () => records.open(id) : undefined),
    pay: (payment: Payment<T, U>) =>
      linked.edit<T>(
        "Handed back results",
        (latest, others) =>
          payment(
            latest,
            new Map([...others].filter(([id]) => sheets.has(id))),
            (id) => !records.hidden || Boolean(linked.get(id)?.hidden),
          ),
        { covert: records.hidden },
      ),
  };
}
