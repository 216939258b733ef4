import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

type Field = {
  id: string;
  /** The box shows text that was refused, as opposed to text that waits for a button. */
  refused: boolean;
  /** Takes the text, or shows why it cannot be taken. Returns whether nothing is left unsettled. */
  settle: () => boolean;
};

const fields = signal<readonly Field[]>([]);

/** Whether any box shows text that its record has not taken. */
export const anyRefused = computed(() => fields.value.some(({ refused }) => refused));

/** For the box with this id, while its text is not in the record. No screen is then left without a word about it. */
export function useUnsettled(id: string, state: "refused" | "waiting" | undefined, settle = () => false) {
  const latest = useRef(settle);
  latest.current = settle;
  useLayoutEffect(() => {
    if (!state) return;
    const field = { id, refused: state === "refused", settle: () => latest.current() };
    fields.value = [...fields.peek(), field];
    const askFirst = (event: Event) => field.refused && event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => {
      removeEventListener("beforeunload", askFirst);
      fields.value = fields.peek().filter((each) => each !== field);
    };
  }, [id, state]);
}

/**
 * Call before anything that takes boxes off the screen, and go on only if it returns true. Text that waits is
 * taken; the first box whose text cannot be is brought into view with its reason.
 */
export function settleFields(within: ParentNode = document) {
  const boxOf = ({ id }: Field) => within.querySelector<HTMLElement>(`[id="${id}"]`);
  const [stuck] = fields.peek().filter((field) => boxOf(field) && !field.settle());
  if (stuck) boxOf(stuck)?.focus();
  return !stuck;
}
