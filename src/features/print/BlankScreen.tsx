import type { BlankEntry } from "../../games";
import { Lazy } from "../../ui/Lazy";
import { Preview } from "./Preview";

export const BlankScreen = ({ entry }: { entry: BlankEntry }) => (
  <Lazy
    load={entry.load}
    show={({ Blank }) => (
      <Preview ready aside title={entry.title} game={entry.game.id}>
        <Blank />
      </Preview>
    )}
  />
);
