import { useState } from "preact/hooks";
import type { secretActions } from "../../../rules/traveller/actions";
import type { Psion } from "../../../rules/traveller/schema";
import {
  formatSpan,
  hasPsionics,
  hoursBehind,
  linkTo,
  merge,
  type Secret,
} from "../../../rules/traveller/secret";
import type { SheetProps } from "../../../sheet/kind";
import { Notes } from "../../../sheet/Notes";
import { RecordPicker } from "../../../sheet/RecordPicker";
import { useRecords } from "../../../sheet/records";
import { MainAction } from "../../../ui/bar";
import { Card } from "../../../ui/Card";
import { Note } from "../../../ui/Note";
import { Sheet } from "../Sheet";
import { usePlain } from "./usePlain";

type Props = SheetProps<Secret, typeof secretActions>;

function Linked({ link, onRelink, ...props }: Props & { link: string; onRelink: () => void }) {
  const { value, edit } = props;
  const records = useRecords();
  const { ready, found, plain, editWhole, editPlain, act } = usePlain(value, link);
  if (!ready) return null;
  const gone = !found;
  const behind = hoursBehind(value, plain);
  return (
    <div class="stack">
      {gone && <Note>Her own sheet is gone. These are its numbers as last seen, and play goes on here.</Note>}
      {found?.binned && <Note>Her own sheet is in the bin. Changes here still reach it.</Note>}
      {behind > 0 && (
        <Card
          title="Time has passed"
          aside={
            <button type="button" onClick={() => props.act("catchUp", {})}>
              Catch up
            </button>
          }
        >
          <p>
            Her own clock is {formatSpan(behind)} ahead. Catch up to end drugs and make any monthly throws.
          </p>
        </Card>
      )}
      <Sheet
        editing={props.editing}
        setEditing={props.setEditing}
        value={merge(value, plain)}
        edit={editWhole}
        editPlain={editPlain}
        act={act}
      />
      <Notes value={value} edit={edit} about="secret psion, for the referee alone" />
      <Card
        title="Her own sheet"
        aside={
          <button type="button" onClick={gone ? onRelink : () => records.open(link)}>
            {gone ? "Link another" : "Open her sheet"}
          </button>
        }
      >
        {!gone && (
          <small>
            Wounds, credits, gear and time go to her own sheet, as if entered there. Psionics and notes stay
            here. Undo takes back both halves.
          </small>
        )}
        {!gone && hasPsionics(plain) && (
          <Note>
            Her own sheet has psionics too, which her player can see. Changes here leave them alone.
          </Note>
        )}
      </Card>
    </div>
  );
}

export function SecretSheet(props: Props) {
  const { value, edit } = props;
  const [picking, setPicking] = useState(false);
  const pick = () => setPicking(true);
  return (
    <>
      {value.link ? (
        <Linked key={value.link} {...props} link={value.link} onRelink={pick} />
      ) : (
        <Card title="Whose secret is this?">
          <p>
            Choose a character from the library. Her player keeps that sheet, which shows no sign of this one.
            Here you see its current numbers, with psionics added.
          </p>
          <MainAction onClick={pick}>Choose her</MainAction>
        </Card>
      )}
      {picking && (
        <RecordPicker<Psion>
          title="Choose a character"
          kind="psion"
          visibleOnly
          onClose={() => setPicking(false)}
          onPick={(plain, { id }) => {
            edit("Linked a character", (latest) => linkTo(latest, id, plain));
            setPicking(false);
          }}
        />
      )}
    </>
  );
}
