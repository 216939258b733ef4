import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Design } from "../../../rules/templates/design";
import type { Sheet } from "../../../rules/templates/sheet";
import type { Template } from "../../../rules/templates/template";
import type { EditOptions, Outcome } from "../../../sheet/edit";

/** What every part of the editor works with. */
export type Editing = {
  template: Template;
  /** The live sheet. */
  sheet: Sheet;
  problems: ReadonlyMap<string, string[]>;
  change: (
    label: string,
    change: (template: Template, design: Design) => Template,
    options?: EditOptions,
  ) => Outcome<Design>;
};

export const EditingContext = createContext<Editing | undefined>(undefined);

export const useEditing = () => useContext(EditingContext) as Editing;
