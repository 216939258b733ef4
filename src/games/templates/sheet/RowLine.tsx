import type { ShownField, ShownRow } from "../../../rules/templates/shown";
import { Icon } from "../../../ui/Icon";
import { wordsOf } from "./play";

const isWords = ({ field, value }: ShownField) => (field.type === "text" || field.type === "choice") && value;

/** A row goes by its first words. */
export const titleOf = ({ fields }: ShownRow) => fields.find(isWords)?.value?.toString();

/** A value as a row's line tells it. What is empty or off goes unsaid. */
function briefly(shown: ShownField) {
  const { field, value, max } = shown;
  if (!value && value !== 0) return [];
  if (field.type === "note") return [];
  if (value === true) return field.label;
  const named = typeof value === "number" || (field.type === "text" && /^\d/.test(value));
  return `${named ? `${field.label}\u00a0` : ""}${wordsOf(shown)}${field.type === "track" ? `/${max}` : ""}`;
}

type Props = { row: ShownRow; title: string; open: boolean; marked: boolean; toggle: () => void };

export function RowLine({ row: { fields }, title, open, marked, toggle }: Props) {
  const first = fields.find(isWords);
  const values = fields.filter((shown) => shown !== first).flatMap(briefly);
  return (
    <button type="button" class="option quiet" aria-expanded={open} onClick={toggle}>
      <b>
        {!marked && fields.some(({ secret }) => secret) && <Icon name="lock" />}
        {title}
      </b>{" "}
      {values.length > 0 && <small>{values.join(" · ")}</small>}
    </button>
  );
}
