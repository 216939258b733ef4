import { dequal } from "dequal";
import { Component } from "preact";
import type { PeopleId } from "../../../rules/melee/peoples";
import { unsigned } from "../../../rules/text";
import { Counter } from "../../../ui/Counter";
import { FACES } from "../faces";

/** A figure's part in the present go. */
export type Part = "acts" | "target" | "waits" | "done" | "out";

type Props = {
  id: number;
  name: string;
  people: PeopleId;
  /** The place of his side in the list. */
  side: number;
  number: number;
  /** Both are left out where his ST is not known. */
  left?: number;
  st?: number;
  /** It has no details to open. */
  plain?: boolean;
  part: Part;
  /** What ails him, and what else is worth knowing. */
  harms: string;
  notes: string;
  onTap: (id: number) => void;
};

/** One figure of the roster. Its props are plain values, so that it is drawn again only when it changes. */
export class Tile extends Component<Props> {
  override shouldComponentUpdate(next: Props) {
    return !dequal(next, this.props);
  }

  override render({ id, name, people, side, number, left = 0, st, plain, part, harms, notes, onTap }: Props) {
    return (
      <li>
        <button
          type="button"
          class={`fight-figure ${part}`}
          aria-current={part === "acts" || undefined}
          aria-haspopup={plain || part === "waits" || part === "done" ? undefined : "dialog"}
          onClick={() => onTap(id)}
        >
          <Counter side={side} art={FACES[people]} number={number} />
          <span class="name">{name}</span>
          <span class="unseen">
            {part === "target" ? " targeted, " : " "}
            {st && "ST "}
          </span>
          <b>{st && unsigned(left)}</b>{" "}
          <small>
            <em>{harms}</em> {notes}
          </small>{" "}
          {part === "target" && !plain && <span class="opens">Details</span>}
          {st && <i style={{ "--left": Math.max(0, left) / st }} />}
        </button>
      </li>
    );
  }
}
