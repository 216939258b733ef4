import type { FormProps } from "../../../sheet/kind";
import { Notes } from "../../../sheet/Notes";
import { defineNotesKind } from "../notebook/notes-kind";
import { Members } from "./Members";
import type { PartyList } from "./schema";
import { partySchema } from "./schema";

const Sheet = ({ value, edit }: FormProps<PartyList>) => (
  <>
    <div class="card">
      <Members value={value} edit={edit} />
    </div>
    <Notes value={value} edit={edit} about="party" />
  </>
);

export const kind = defineNotesKind({ schema: partySchema, title: "Party", blank: { members: [] }, Sheet });
