import type { BlankEntry } from "../../sheet/game";
import { LoadFailed } from "../../ui/lazy";
import { useLoaded } from "../../ui/useLoaded";
import { Preview } from "./Preview";

export function BlankScreen({ entry }: { entry: BlankEntry }) {
  const { value: loaded, error } = useLoaded(entry.load, [entry]);
  if (!loaded) return error ? <LoadFailed /> : null;
  return (
    <Preview ready aside title={entry.title} game={entry.game?.id}>
      <loaded.Blank />
    </Preview>
  );
}
