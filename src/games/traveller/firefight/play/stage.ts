import { withMinds } from "../psi/minds";
import { Play } from "./Play";

/** Only a fight that is on needs its fighters' hidden records. */
export const PlayStage = withMinds(Play);
