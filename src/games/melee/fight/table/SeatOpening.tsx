import type { TableView } from "../../../../rules/melee/fight/table";
import type { SeatProps } from "../../../../sheet/table";
import { Dialog } from "../../../../ui/Dialog";
import { Declarations, Done } from "../Declarations";

/** A player declares for her own figures. */
export function SeatOpening({ view, ask, pending, onClose }: SeatProps<TableView> & { onClose: () => void }) {
  const nameOf = (number: number) => view.fighters.find((each) => each.number === number)?.name ?? "";
  const named = (id: number) => ({ id, name: nameOf(id) });
  const seen = (number: number) => ({ number, name: nameOf(number) });
  const { initiative, declarers = [] } = view.opening ?? {};
  return (
    <Dialog title={`Turn ${view.turn}: declare`} onClose={onClose}>
      <p role="status">{pending[0] ? "Waiting…" : (initiative ?? "Initiative has not been rolled")}</p>
      <div class="declaring">
        <Declarations
          figures={declarers.map(({ number, foes, ...rest }) => ({
            ...rest,
            ...named(number),
            foes: foes.map(named),
          }))}
          onDeclare={(ids, option, target) =>
            ask("declare", { ids: ids.map(seen), option, target: target && seen(target) })
          }
        />
      </div>
      <Done onClick={onClose} />
    </Dialog>
  );
}
