import { DECLARATIONS, type Declaration } from "../../../rules/melee/fight/declared";
import { capitalise } from "../../../rules/text";
import "./opening.css";

type Named = { id: number; name: string };

export type Declarer = Named & {
  /** What the rules leave open to him. */
  open: Declaration[];
  declared?: Declaration;
  /** The id of the one among `foes` whom he charges. */
  charges?: number;
  foes: Named[];
};

type Props = {
  figures: Declarer[];
  onDeclare: (ids: number[], option?: Declaration, target?: number) => void;
};

/** A button is for those of the figures who can do it. Pressed again, it takes that back. */
function Buttons({ figures, onDeclare }: Props) {
  return (
    <>
      {DECLARATIONS.map((option) => {
        const able = figures.filter(({ open }) => open.includes(option));
        const concerned = able[0] ? able : figures;
        const pressed = concerned.every(({ declared }) => declared === option);
        const ids = able.map(({ id }) => id);
        return (
          <button
            type="button"
            key={option}
            aria-pressed={pressed}
            disabled={!able[0]}
            onClick={() => onDeclare(ids, pressed ? undefined : option)}
          >
            {capitalise(option)}
          </button>
        );
      })}
    </>
  );
}

/** A row for each figure, under one for them all. */
export function Declarations({ figures, onDeclare }: Props) {
  return (
    <>
      {figures[1] && (
        <fieldset class="declarer all" aria-label="Everyone">
          <b>Everyone</b>
          <Buttons figures={figures} onDeclare={onDeclare} />
        </fieldset>
      )}
      {figures.map((figure) => {
        const { id, name, open, declared, charges, foes } = figure;
        const foe = foes.find((each) => each.id === charges);
        return (
          <fieldset key={id} class="declarer" aria-label={name}>
            <div>
              <span>{name}</span>
              {declared === "charge" && (
                <select
                  aria-label={`Whom ${name} charges`}
                  value={foe?.id ?? ""}
                  disabled={!open.includes("charge")}
                  onChange={(event) => onDeclare([id], "charge", Number(event.currentTarget.value))}
                >
                  {!foe && <option value="">at whom?</option>}
                  {foes.map((each) => (
                    <option key={each.id} value={each.id}>
                      at {each.name}
                    </option>
                  ))}
                </select>
              )}
            </div>
            <Buttons figures={[figure]} onDeclare={onDeclare} />
          </fieldset>
        );
      })}
    </>
  );
}

export const Done = ({ onClick }: { onClick: () => void }) => (
  <div class="declaring-done">
    <button type="button" class="primary" onClick={onClick}>
      Done
    </button>
  </div>
);
