import { STANDARD_RULES } from "../../../rules/melee/editions";
import { weaponOf } from "../../../rules/melee/weapons";
import { MATCH_UP_TERMS } from "./terms";

export const RULINGS = [
  "A people’s own kit earns no note, however many weapons it holds.",
  "Picking a people readies its first weapon, and gives its last listed armour and shield, the ST that the weapon needs, and the remaining points in DX.",
  "Against stone, half-plate counts as plate and bronze as mail. A house rule turns off the second.",
  "The house rule for heavier chainmail is for the classic edition only. It also covers iron and leather, and the Assyrian breastplate.",
  `A stone spear needs ST ${weaponOf("stone-spear", STANDARD_RULES).st}. A flint bow is a small bow in all but damage.`,
  `A blowpipe takes two hands, and carries ${weaponOf("blowpipe", STANDARD_RULES).maxMegahexes} megahexes.`,
  "The historical pole weapons take one hand, so they go with a shield. So does a peltast’s spear.",
  "A late Assyrian may carry a large shield, and an Achaean a stone spear. A Macedonian may have a small shield, a shortsword and a dagger.",
  "The Macedonian pike’s DX bonus holds in or out of phalanx.",
  "A choke-up waits for the next strike, however many turns pass. It locks the extension. The strike clears both, and so does letting go of the pike.",
  "The ranks behind a pikeman carry the same pike as he does, and hinder strikes at his front only. A striker whose own pike is held out stands that much farther off, where fewer of them reach.",
  "In an Assyrian pair, only the pikeman pays the shield’s DX.",
  "A stone tip is tested when armour and shield together stop the whole hit.",
  "A broken weapon cannot attack, and does not sling the shield. Rest does not mend it.",
  "Reeling ends with the figure’s next action, or with the next turn if he does nothing in it. Standing up is an action. Lowering a guard takes back the action, and the reeling returns.",
  "In a fight, readying or picking up a weapon or shield is the figure’s action. Dropping or slinging one is free.",
  "A fallen foe’s bonus replaces the one for facing. An unconscious foe counts as fallen.",
  "Hand to hand, a figure uses a dagger if it is ready and otherwise his hands. He can take up nothing but a dagger, and a shield that was slung stays slung. No bonus for facing is added.",
  "A blow at unknown armour does not count as hits dealt. In a fight, hits entered by hand name no striker, so their victim can be forced back unless he has wounded someone.",
  "Hands, trunk and tusks are never dropped or broken.",
  "A rider falls when he himself is forced back. An elephant that is forced back keeps its crew.",
  "A falling rider rolls against adjDX, and lands fallen whether hurt or not.",
  "A saving roll against ST uses the ST that he has left. No total saves or fails by itself, and the roll is not his action.",
  "A crossbow reloads only while it is the ready weapon.",
  "In a fight, the order follows adjDX as it stands, so a wound can cost a figure his place. Ties are rolled each turn, and only where foes are level.",
  "In a fight, each rider has his own place in the order, and the archer of a pair loses his cover with his pikeman.",
  "The dead earn no experience. In an arena, only the last side standing earns a win.",
  ...MATCH_UP_TERMS.map((term) => `Match-up: ${term}`),
];
