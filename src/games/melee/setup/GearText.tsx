import type { ComponentChildren } from "preact";
import { isStrongEnough } from "../../../rules/melee/carried";
import type { Figure } from "../../../rules/melee/schema";
import type { Weapon } from "../../../rules/melee/weapons";
import { capitalise } from "../../../rules/text";
import "./setup.css";

type Props = {
  name: string;
  line?: string;
  tag?: string | false;
  warning?: string | false;
  children?: ComponentChildren;
};

export const tooHeavy = (figure: Figure, weapon: Weapon) =>
  !isStrongEnough(figure, weapon) && `Too heavy: it needs ST ${weapon.st}, and he has ${figure.st}.`;

export const GearText = ({ name, line, tag, warning, children }: Props) => (
  <span class="melee-gear-text">
    <b>{capitalise(name)}</b> {tag && <span class="tag">{capitalise(tag)}</span>} <small>{line}</small>{" "}
    {warning && <small class="danger">{warning}</small>} {children}
  </span>
);
