import { useState } from "preact/hooks";
import { riderAt, withRider } from "../../rules/melee/elephant";
import { stLeft } from "../../rules/melee/wounds";
import { unsigned } from "../../rules/text";
import { editPart, setter } from "../../sheet/edit";
import { Card } from "../../ui/Card";
import { BigNumbers } from "./BigNumbers";
import { LoneAttack } from "./LoneAttack";
import type { FigureProps, PlayProps } from "./props";
import { Stance } from "./Stance";
import { conditions, Strength } from "./Strength";
import { FigureSetup } from "./setup/FigureSetup";
import { Weapons } from "./setup/Weapons";

function Rider({ editing, ...props }: PlayProps & { editing: boolean }) {
  const { figure, rules, edit, act } = props;
  return (
    <section class="stack melee-rider" aria-label={figure.name}>
      <h3>{figure.name}</h3>
      <BigNumbers figure={figure} rules={rules} />
      {editing && <FigureSetup {...props} />}
      <Strength {...props}>
        {figure.mount === "riding" && !figure.turn.struck && (
          <button type="button" onClick={() => act("retreat", {})}>
            Forced back
          </button>
        )}
        {figure.mount === "none" && (
          <button type="button" onClick={() => setter(edit)("mount", `${figure.name} climbed up`)("riding")}>
            Climb up
          </button>
        )}
      </Strength>
      <LoneAttack {...props} main={false} />
      <Weapons {...props} editing={editing} />
      <Stance {...props} />
    </section>
  );
}

type Props = FigureProps & { riderAct: (seat: number) => PlayProps["act"]; editing?: boolean };

/** An elephant's riders. Tapping one opens his own cards under the list. */
export function Crew({ figure, rules, edit, riderAct, editing = false }: Props) {
  const [open, setOpen] = useState(-1);
  const { crew } = figure;
  if (!crew) return null;
  const shown = crew[open];
  const editRider = editPart(
    edit,
    (whole) => riderAt(whole, open),
    (whole, rider) => withRider(whole, open, rider),
  );
  return (
    <>
      <Card title="Crew">
        <small>
          Only shots, adjacent pikes and lances, and flyers can hit a rider. Only flyers can grapple one.
        </small>
        {crew.map((rider, at) => (
          <button
            type="button"
            class="option"
            key={rider.name}
            aria-pressed={at === open}
            onClick={() => setOpen(at === open ? -1 : at)}
          >
            <b>{rider.name}</b>{" "}
            <small>
              {[
                `ST ${unsigned(stLeft(rider))} of ${rider.st}`,
                ...(rider.mount === "none" ? ["on the ground"] : []),
                ...conditions(rider, rules),
              ].join(" · ")}
            </small>
          </button>
        ))}
      </Card>
      {shown && (
        <Rider
          key={open}
          figure={shown}
          rules={rules}
          edit={editRider}
          act={riderAct(open)}
          editing={editing}
        />
      )}
    </>
  );
}
