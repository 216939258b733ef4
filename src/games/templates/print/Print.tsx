import { useState } from "preact/hooks";
import { type Design, templateOf } from "../../../rules/templates/design";
import type { Sheet } from "../../../rules/templates/sheet";
import type { Template } from "../../../rules/templates/template";
import { Switch } from "../../../ui/choices";
import { PaperOptions } from "../../../ui/paper";
import { secretsOf } from "../sheet/facts";
import { loadShipped } from "../shipped";
import { blankSections, ownersSections, playersSections } from "./printed";
import { SheetPaper } from "./SheetPaper";

const BlankOf = ({ template }: { template: Template }) => (
  <SheetPaper template={template} sections={blankSections(template)} />
);

export function Print({ value: sheet }: { value: Sheet }) {
  const [withSecrets, setWithSecrets] = useState(true);
  const { template, name, notes } = sheet;
  const hasSecrets = secretsOf(sheet).length > 0;
  return (
    <>
      {hasSecrets && (
        <PaperOptions>
          <Switch label="Print its secrets and notes" checked={withSecrets} onChange={setWithSecrets} />
        </PaperOptions>
      )}
      {withSecrets ? (
        <SheetPaper
          {...{ template, name, notes }}
          sections={ownersSections(sheet)}
          aside={hasSecrets ? "Holds secrets: keep it to yourself" : ""}
        />
      ) : (
        <SheetPaper {...{ template, name }} sections={playersSections(sheet)} aside="Secrets are left out" />
      )}
    </>
  );
}

/** A template's own record prints its blank. */
export const designPrint = {
  Print: ({ value }: { value: Design }) => <BlankOf template={templateOf(value)} />,
};

export async function shippedBlank(route: string) {
  const template = await loadShipped(route);
  return { Blank: () => <BlankOf template={template} /> };
}
