import { type ReadonlySignal, signal } from "@preact/signals";
import { type ComponentChildren, type ComponentType, createContext } from "preact";

/** `children` are the main button, unless the link needs that place. */
export type PairProps = { waiting?: boolean; over?: boolean; children?: ComponentChildren };

type Live = {
  Banner: ComponentType;
  Status: ComponentType<{ id: string }>;
  /** For a game with a record on each of two phones. */
  Pair: ComponentType<PairProps>;
  /** Someone is at a table that this tab runs. */
  seated: ReadonlySignal<boolean>;
};

/** What a live table adds to every screen. It is set only on a device that has a table or a seat. */
export const live = signal<Live | undefined>(undefined);

/** The Invite dialog, for a sheet that offers it outside the menu. */
export const InviteContext = createContext<ComponentType<{ id: string; onClose: () => void }>>(() => null);
