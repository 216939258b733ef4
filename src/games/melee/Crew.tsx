import { useState } from "preact/hooks";
import { riderAt, withRider } from "../../rules/melee/elephant";
import { stLeft } from "../../rules/melee/wounds";
import { unsigned } from "../../rules/text";
import { editPart, setter } from "../../sheet/edit";
import { Card } from "../../ui/Card";
import { BigNumbers } from "./BigNumbers";
import { LoneAttack } from "./LoneAttack";
import { actAt, type FigureProps, type WarriorAct } from "./props";
import { Stance } from "./Stance";
import { conditions, Strength } from "./Strength";
import { FigureSetup } from "./setup/FigureSetup";
import { Weapons } from "./setup/Weapons";

type RiderProps = FigureProps & { act: WarriorAct; seat: number; editing: boolean };

function Rider({ figure, rules, edit, act: crewAct, seat, editing }: RiderProps) {
  const act = actAt(crewAct, { rider: seat });
  const props = { figure, rules, edit, act };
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
      <LoneAttack figure={figure} rules={rules} act={crewAct} rider={seat} />
      <Weapons {...props} editing={editing} />
      <Stance {...props} />
    </section>
  );
}

type Props = FigureProps & { act: WarriorAct; editing?: boolean };

/** An elephant's riders. Tapping one opens his own cards under the list. */
export function Crew({ figure, rules, edit, act, editing = false }: Props) {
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
          act={act}
          seat={open}
          editing={editing}
        />
      )}
    </>
  );
}
