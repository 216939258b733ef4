import type { ArenaProps } from "../props";

export const OwnMap = (_: ArenaProps) => null;
