import { FORMATIONS, type Formation, formUp } from "../../../../rules/melee/arena/formations";
import { membersOf, sideName } from "../../../../rules/melee/fight/sides";
import { capitalise } from "../../../../rules/text";
import { sideClass } from "../../../../ui/Counter";
import { Choice } from "../../../../ui/choices";
import type { ArenaProps } from "../props";

type Props = Pick<ArenaProps, "fight" | "edit"> & { side: number; onFormed: () => void };

const DEPTHS = [1, 2, 3, 4, 5];

function form({ edit, side, onFormed }: Props, formation: Formation, depth?: number) {
  if (edit("Formed up", (latest) => formUp(latest, side, formation, depth)).ok) onFormed();
}

/** One side's formations, each a tap. */
export function FormUp(props: Props) {
  const { fight, side } = props;
  const name = sideName(fight, side);
  const place = fight.sides.findIndex(({ id }) => id === side);
  return (
    <div class={`placing-row placing-side ${sideClass(place)}`}>
      <p>
        <b>{name}</b>
      </p>
      {FORMATIONS.map((formation) => (
        <button
          type="button"
          key={formation}
          aria-label={`${capitalise(formation)}: ${name}`}
          onClick={() => form(props, formation)}
        >
          {capitalise(formation)}
        </button>
      ))}
    </div>
  );
}

/** The depth of a side that stands in phalanx. */
export function PhalanxDepth(props: Props) {
  const ranks = membersOf(props.fight, props.side).flatMap(({ figure }) =>
    figure.phalanx ? figure.rank : [],
  );
  return ranks.length ? (
    <Choice
      label="Phalanx, ranks deep"
      value={Math.max(...ranks)}
      options={DEPTHS.slice(0, ranks.length).map((value) => ({ value, label: String(value) }))}
      onChange={(depth) => form(props, "phalanx", depth)}
    />
  ) : null;
}
