import type { ComponentChildren } from "preact";
import { Problem } from "./Note";
import { Screen } from "./Screen";

type Props = { title: string; reason: string; children?: ComponentChildren };

export function DeadEnd({ title, reason, children }: Props) {
  return (
    <Screen title={title}>
      <div class="prose">
        <Problem>{reason}</Problem>
        <div class="actions">
          {children}
          <a class="button primary" href="#/">
            Back to the library
          </a>
        </div>
      </div>
    </Screen>
  );
}
