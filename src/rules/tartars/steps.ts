import { Refusal } from "../report";
import type { Game, Step } from "./schema";

const NOW: Record<Step, string> = {
  choose: "Choose how to play first.",
  setup: "The sheets are being set up.",
  move: "This turn is still at the move.",
  declare: "Targets are being declared.",
  listen: "The other side is announcing its hits.",
  handover: "This turn has been rolled.",
  over: "The game is over.",
};

/** Refuses an act that is out of its place in the round, as one from a stale tab can be. */
export function expectStep(game: Game, ...steps: Step[]) {
  if (game.curtain) throw new Refusal("Lift the curtain first.");
  if (!steps.includes(game.step)) throw new Refusal(`Not now. ${NOW[game.step]}`);
}

type Seating = Pick<Game, "way" | "mine" | "turn">;

/** The side in play rolls on its own phone or paper. */
export const playedElsewhere = ({ way, mine, turn }: Seating) => way === "own" && turn !== mine;

export const appToPlay = ({ way, mine, turn, step }: Seating & Pick<Game, "step">) =>
  way === "app" && turn !== mine && (step === "move" || step === "declare");

/** With a physical board there is nothing to do here but listen while the other player moves. */
export const firstStep = (game: Game): Step => (playedElsewhere(game) && !game.onScreen ? "listen" : "move");
