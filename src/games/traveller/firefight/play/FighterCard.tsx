import { formatWounds } from "../../../../rules/traveller/character/wounds";
import { wornBy } from "../../../../rules/traveller/combat/arms";
import { heldBy, type Piece } from "../../../../rules/traveller/firefight/pieces";
import type { Fighter, Firefight } from "../../../../rules/traveller/firefight/schema";
import { Face, marksOf } from "./Bands";

type Props = { fight: Firefight; fighter: Fighter; piece: Piece; onOpen: (id: number) => void };

export const FighterCard = ({ fight, fighter, piece, onOpen }: Props) => (
  <button type="button" class="ff-card" aria-haspopup="dialog" onClick={() => onOpen(fighter.id)}>
    <Face {...piece} />
    <span>
      <span class="unseen">Details of </span>
      <b>{piece.name}</b> {[formatWounds(fighter.sheet), ...marksOf(piece)].join(" · ")}
      <small>
        {wornBy(fighter.sheet)?.name ?? "No armour"} · {heldBy(fight, fighter)}
      </small>
    </span>
  </button>
);
