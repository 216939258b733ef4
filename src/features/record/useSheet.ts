import { useMemo } from "preact/hooks";
import { actorOfKind, useInterruptedAct } from "../../sheet/act";
import { behindCurtain, useCurtain } from "../../sheet/curtain";
import { editorOf } from "../../sheet/editor";
import type { Kind, Named } from "../../sheet/kind";
import type { Collection, OpenRecord } from "../../store";
import { followIntoVault, recordsFor, store, takeOwnAddress } from "../storage";
import { hide } from "./hiding";

/** What a sheet is given: its value, its ways to change that, and its way to other records. */
export function useSheet(collection: Collection, record: OpenRecord, kind: Kind<Named>) {
  const given = useMemo(() => {
    let target = record;
    // Edits already under way follow the record behind the lock.
    async function hideThis() {
      if (!record.stored.peek().row.revision) await record.change("Started", (value) => ({ value })).saved;
      await hide(record.id);
      target = await (await store.collectionOf(record.id)).open(record.id);
      target.release();
      followIntoVault(record.id);
    }
    const { edit, editWith } = editorOf(
      () => target,
      kind,
      () => takeOwnAddress(target, record.id),
    );
    return {
      edit,
      act: actorOfKind(kind, () => target.value.peek(), edit),
      records: recordsFor(collection, record.id, { id: record.id, own: record, hideThis, editWith }),
    };
  }, [collection, record, kind]);
  const curtain = useCurtain(kind, record.id, () => record.value.peek());
  const { actions, allActions } = kind;
  const fetchActions = allActions && ((name: string) => allActions(name, record.value.peek()));
  useInterruptedAct(fetchActions ?? actions, given.act, given.records, !curtain.down);
  return { ...given, curtain, value: behindCurtain(kind, record.id, record.value.value) };
}
