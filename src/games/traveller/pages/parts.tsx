import type { ComponentChildren } from "preact";
import { Fold } from "../../../ui/Card";

type Props = { title: string; open?: boolean; points: (string | false)[]; children?: ComponentChildren };

/** A topic's points, less those of the other rules, and then its tables. */
export const Topic = ({ title, open, points, children }: Props) => (
  <Fold title={title} open={open}>
    <ul class="list">{points.map((point) => point && <li key={point}>{point}</li>)}</ul>
    {children}
  </Fold>
);
