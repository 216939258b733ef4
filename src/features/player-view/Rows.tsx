import "./show.css";
import type { ShownCard } from "./shown";

export const Rows = ({ rows }: Pick<ShownCard, "rows">) => (
  <dl class="list shown-rows">
    {rows.map(({ label, text }) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);
