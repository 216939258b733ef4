import { lazy } from "../../../ui/lazy";
import type { FirefightProps } from "./props";

const Setup = lazy(async () => (await import("./setup/Setup")).Setup);
const Play = lazy(async () => (await import("./play/stage")).PlayStage);
const Results = lazy(async () => (await import("./Results")).Results);

export function FirefightSheet(props: FirefightProps) {
  const { round, ended } = props.value;
  const Stage = props.editing || !round ? Setup : ended ? Results : Play;
  return <Stage {...props} />;
}
