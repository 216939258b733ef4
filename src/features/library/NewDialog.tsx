import { Dialog } from "../../ui/Dialog";
import { useCollection } from "../storage";
import { KindOffers } from "./KindOffers";

export function NewDialog({ onClose }: { onClose: () => void }) {
  const { hidden } = useCollection();
  return (
    <Dialog title={hidden ? "Start a hidden record" : "Start a record"} onClose={onClose}>
      <KindOffers />
      {!hidden && (
        <a class="button quiet" href="#/receive">
          Receive one from another phone
        </a>
      )}
    </Dialog>
  );
}
