import { useEffect } from "preact/hooks";
import { wholeKind } from "../../sheet/catalog";
import { whenIdle } from "../../ui/timing";
import { fetchRescue } from "../backup";
import type { WhichRecord } from "../storage";
import { useCollection, useOpenRecord } from "../storage";
import type { Footnote } from "./Frame";
import { Frame } from "./Frame";
import { forgetDamage } from "./faults";
import { Unreadable } from "./Unreadable";

type Props = { which: WhichRecord; Footnote?: Footnote };

export function RecordScreen({ which, Footnote }: Props) {
  const collection = useCollection();
  const open = async () =>
    "id" in which
      ? collection.open(which.id)
      : collection.start(which.kind, (await wholeKind(which.kind)).kind.create());
  const { opened, error } = useOpenRecord(open, []);
  useEffect(() => {
    if (!opened) return;
    forgetDamage(opened.record.id);
    whenIdle()
      .then(fetchRescue)
      .catch(() => {});
  }, [opened]);
  if (error) return <Unreadable id={"id" in which ? which.id : opened?.record.id} error={error} />;
  return opened && <Frame {...opened} Footnote={Footnote} />;
}
