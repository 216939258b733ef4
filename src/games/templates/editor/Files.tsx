import { type Design, templateOf } from "../../../rules/templates/design";
import { revised } from "../../../rules/templates/editing/revise";
import { MOST_FILE, readTemplate, writeTemplate } from "../../../rules/templates/file";
import { fieldsOf, type Template } from "../../../rules/templates/template";
import type { FormProps } from "../../../sheet/kind";
import { Fold } from "../../../ui/Card";
import { FileButton } from "../../../ui/FileButton";
import { fileName, saveFile } from "../../../ui/save";
import { useOnce } from "../../../ui/useOnce";
import { SHIPPED } from "../shipped";

/** Starts from another template, and saves this one. */
export function Files({ value, edit }: Pick<FormProps<Design>, "value" | "edit">) {
  const once = useOnce();
  const take = (template: Template) =>
    edit(`Copied ${template.name || "a template"}`, (latest) => ({
      ...revised(latest, template),
      name: latest.name && latest.name !== latest.template.name ? latest.name : template.name,
    }));
  async function open(file: File) {
    const read = readTemplate(await file.slice(0, 4 * MOST_FILE).text());
    if (!read.ok) throw new Error(read.error);
    take(read.value);
  }
  const save = () =>
    saveFile(
      new Blob([writeTemplate(templateOf(value))], { type: "application/json" }),
      fileName(`${value.name} template`),
      false,
    );
  return (
    <Fold title="Copy, open or save">
      {fieldsOf(value.template).length > 0 && (
        <small>A copy or a file replaces all that is here. Undo brings it back.</small>
      )}
      <div class="chips">
        {SHIPPED.map(({ route, title, load }) => (
          <button key={route} type="button" onClick={() => once(async () => take(await load()))}>
            Copy {title}
          </button>
        ))}
      </div>
      <div class="actions">
        <FileButton onPick={(file) => once(() => open(file))}>Open a file</FileButton>
        <button type="button" onClick={() => once(save)}>
          Save as a file
        </button>
      </div>
    </Fold>
  );
}
