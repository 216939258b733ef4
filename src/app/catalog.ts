import { CAMPAIGN, campaignBlanks, campaignKinds } from "../features/campaign";
import { cardEntry } from "../features/player-view";
import { refereeKinds, successorOfNote } from "../features/referee";
import { tableKinds } from "../features/table";
// Tells the rest of the app which games and kinds there are.
import { games } from "../games";
import { registerGames, registerKinds, retireKind } from "../sheet/catalog";

registerGames(games);
registerKinds([...campaignKinds, ...refereeKinds, cardEntry, ...tableKinds], campaignBlanks);
retireKind("note", successorOfNote);
retireKind("party", () => CAMPAIGN);
