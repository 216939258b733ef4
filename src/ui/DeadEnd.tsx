import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Problem } from "./Note";
import { Screen } from "./Screen";
import { InScreenContext } from "./surroundings";

type Props = { title: string; reason: string; children?: ComponentChildren };

export function DeadEnd({ title, reason, children }: Props) {
  const body = (
    <div class="prose">
      <Problem>{reason}</Problem>
      <div class="actions">
        {children}
        <a class="button primary" href="#/">
          Back to the library
        </a>
      </div>
    </div>
  );
  return useContext(InScreenContext) ? body : <Screen title={title}>{body}</Screen>;
}
