import { dequal } from "dequal";
import { useRef, useState } from "preact/hooks";
import type { ZodMiniType } from "zod/mini";
import { store } from "../../storage";
import type { Running } from "../useCampaign";
import type { DRAFTS } from "./drafts";

/**
 * A form that outlasts closing its dialog, a reload and the lock. While unlocked it may tell of hidden members,
 * so it is then kept in the vault.
 */
export function useDraft<T extends object>(
  running: Running,
  name: (typeof DRAFTS)[number],
  schema: ZodMiniType<T>,
  blank: T,
) {
  const key = `${running.company.own.id}.${name}`;
  const vault = store.vault.records.peek();
  const { kept } = vault ?? store.visible;
  const [draft, setDraft] = useState<T>(
    () => schema.safeParse(kept.get(key) ?? store.visible.kept.get(key)).data ?? blank,
  );
  const latest = useRef(draft);
  function change(part: Partial<T>) {
    latest.current = { ...latest.current, ...part };
    kept.set(key, dequal(latest.current, blank) ? undefined : latest.current);
    if (vault) store.visible.kept.set(key, undefined);
    setDraft(latest.current);
  }
  return [draft, change, () => change(blank)] as const;
}
