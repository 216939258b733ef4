import type { actions } from "../../../rules/templates/actions";
import type { Sheet } from "../../../rules/templates/sheet";
import { shownSections } from "../../../rules/templates/shown";
import type { Act } from "../../../sheet/act";

type Props = {
  sheet: Sheet;
  act: Act<Sheet, typeof actions>;
  editing: boolean;
  /** It is the editor's preview, which leaves the bar alone. */
  preview?: boolean;
};

/** A template's sections, ready to play. */
export const Sections = ({ sheet }: Props) => (
  <>
    {shownSections(sheet).map(({ title }) => (
      <h2 key={title}>{title}</h2>
    ))}
  </>
);
