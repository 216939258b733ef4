import type { ArenaProps } from "../props";

export const AppPlays = (_: ArenaProps) => null;
