import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { OpenRecord } from "../store";
import type { Edit } from "./edit";
import type { Kind, Named } from "./kind";

export type SceneBarProps = { record: OpenRecord; kind: Kind<Named>; edit: Edit<Named> };
export type SendCardProps = {
  card: { title: string; rows: readonly { label: string; text: string }[] };
  onSent: () => void;
};

/** What a live table adds to a campaign's screens. It is set only on a device that has a table or a seat. */
export const atTable = signal<
  | {
      SceneBar: ComponentType<SceneBarProps>;
      SeatMark: ComponentType<{ record: OpenRecord }>;
      SendCard: ComponentType<SendCardProps>;
    }
  | undefined
>(undefined);
