import type { ComponentChildren } from "preact";
import { Problem } from "../ui/Note";
import { useLoaded } from "../ui/useLoaded";
import { Screen } from "./Screen";

type Props = { title: string; reason: string; children?: ComponentChildren };

export function DeadEnd({ title, reason, children }: Props) {
  const { value: care } = useLoaded(() => import("./care/ExportButton"), []);
  return (
    <Screen title={title}>
      <div class="prose">
        <Problem>{reason}</Problem>
        <div class="actions">
          {children}
          {care && <care.ExportButton />}
          <a class="button primary" href="#/">
            Back to the library
          </a>
        </div>
      </div>
    </Screen>
  );
}
