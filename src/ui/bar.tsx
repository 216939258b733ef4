import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext } from "preact/hooks";

/** The places in a sheet's bottom bar, and the one pinned above the result strip. */
export type Slots = Partial<Record<"main" | "beside" | "next", HTMLElement | null>>;

export const SlotsContext = createContext<Slots>({});

function InSlot({ name, children }: { name: keyof Slots; children: ComponentChildren }) {
  const slot = useContext(SlotsContext)[name];
  // Null is a slot that is about to be there. Outside a frame there are none, and the control stays where it is.
  return slot === undefined ? children : slot && createPortal(children, slot);
}

type Props = { onClick: () => void; disabled?: boolean; children: ComponentChildren };

/** The sheet's one main button. Keep its text to two words or so. */
export const MainAction = (props: Props) => (
  <InSlot name="main">
    <button type="button" class="primary" {...props} />
  </InSlot>
);

/** A second button, beside the main one. A phone has room for one, of one word. */
export const SideAction = (props: Props) => (
  <InSlot name="beside">
    <button type="button" {...props} />
  </InSlot>
);

/** What the main button will do, with its number and chance. It stays in view however the sheet scrolls. */
export const NextAct = ({ children }: { children: ComponentChildren }) => (
  <InSlot name="next">{children}</InSlot>
);
