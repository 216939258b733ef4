import { useState } from "preact/hooks";
import type { OpenRecord } from "../../../store";
import type { Shown } from "../../../table/letters";
import { Card } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { showProblem } from "../../../ui/notice";
import { Rows } from "../../player-view";
import type { SeatValue } from "../guest/schema";
import { keep } from "../records";

type Props = { seat: OpenRecord; shown: readonly Shown[]; seen?: number };

/** What the referee has shown her. A new card opens by itself, and the rest are listed. */
export function ShownCards({ seat, shown, seen }: Props) {
  const [picked, setPicked] = useState<Shown>();
  const card = picked ?? shown[shown.findLastIndex(({ at }) => at === seen) + 1];
  const close = () =>
    picked
      ? setPicked(undefined)
      : keep<SeatValue>(seat, (latest) => ({ ...latest, seen: card?.at })).catch(showProblem);
  return shown.length ? (
    <Card title="From the referee">
      {[...shown].reverse().map((each) => (
        <button type="button" class="option" key={each.at} onClick={() => setPicked(each)}>
          {each.title}
        </button>
      ))}
      {card && (
        <Dialog key={card.at} title={card.title} onClose={close}>
          <Rows rows={card.facts} />
        </Dialog>
      )}
    </Card>
  ) : null;
}
