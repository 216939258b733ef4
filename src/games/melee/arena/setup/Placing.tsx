import type { ArenaProps } from "../props";

export const Placing = (_: ArenaProps) => null;
