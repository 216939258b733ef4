import { MainAction } from "../../../../ui/bar";
import type { FirefightProps } from "../props";

export function Setup({ value: fight, act, setEditing }: FirefightProps) {
  async function go() {
    if (fight.round || (await act("begin", { terrain: "clear" })).ok) setEditing(false);
  }
  return <MainAction onClick={go}>{fight.round ? "Play on" : "Begin"}</MainAction>;
}
