import type { actions } from "../../../rules/templates/actions";
import type { Sheet } from "../../../rules/templates/sheet";
import type { SheetProps } from "../../../sheet/kind";
import { Notes } from "../../../sheet/Notes";
import { Help } from "./Help";
import { Sections } from "./Sections";

export const TemplateSheet = ({ value, edit, act, editing }: SheetProps<Sheet, typeof actions>) => (
  <>
    <Sections sheet={value} act={act} editing={editing} />
    <Notes value={value} edit={edit} about="sheet" />
    <Help template={value.template} />
  </>
);
