import { dequal } from "dequal";
import { Component, type ComponentChildren } from "preact";

type Props = { by: readonly unknown[]; children: ComponentChildren };

/** Draws its children again only when `by` changes in value. It must list all that they show or capture. */
export class Steady extends Component<Props> {
  override shouldComponentUpdate({ by }: Props) {
    return !dequal(by, this.props.by);
  }

  override render() {
    return this.props.children;
  }
}
