import * as z from "zod/mini";
import { noArgs } from "../action";
import { enterFacility } from "./character/recovery";
import { everydayActions, roll } from "./everydayActions";
import { askCharity, learnTalents, search, seekBranches, takeTest, undergoTraining } from "./path/institute";
import { examine } from "./rating";
import { goUnderground, serveQuarter, takeBackDeath } from "./rebels/quarter";
import { rollTalents } from "./training";
import { rollCharacteristics } from "./upp";

/** The rolls that know nothing of psionics, so that a secret psion makes them on her plain sheet alone. */
export const plainActions = {
  rollUpp: roll("Roll UPP", noArgs, rollCharacteristics),
  serveQuarter: roll("Serve a quarter", noArgs, serveQuarter),
  goUnderground: roll("Go underground", noArgs, goUnderground),
  enterFacility: roll("Enter a facility", noArgs, enterFacility),
  takeBackDeath: roll("Take back the death", noArgs, takeBackDeath),
};

/** Every act on a character's sheet that may need dice. */
export const psionActions = {
  ...plainActions,
  ...everydayActions,
  rollRating: roll("Roll rating", noArgs, examine),
  rollTalents: roll("Roll talents", noArgs, rollTalents),
  seekBranches: roll("Roll for branches", noArgs, seekBranches),
  search: roll("Search", noArgs, search),
  askCharity: roll("Ask for charity", noArgs, askCharity),
  takeTest: roll("Roll rating", noArgs, takeTest),
  train: roll("Train", z.strictObject({ waived: z.boolean() }), (psion, { waived }) =>
    undergoTraining(psion, waived),
  ),
  learnTalents: roll("Roll talents", noArgs, learnTalents),
};

export { secretActions } from "./everydayActions";
