import { capitalise } from "../../../../rules/text";
import { nameOfUse } from "../../../../rules/traveller/cost";
import { findFighter, nameOf } from "../../../../rules/traveller/firefight/fighters";
import {
  isTeleport,
  type PowerOrder,
  planPower,
  type Unseen,
} from "../../../../rules/traveller/firefight/powers";
import { type Firefight, MAX_BAND } from "../../../../rules/traveller/firefight/schema";
import { POWERS } from "../../../../rules/traveller/powers";
import { RANGES, rangeName } from "../../../../rules/traveller/ranges";
import { reachOf } from "../../../../rules/traveller/reach";
import { MAX_POINTS } from "../../../../rules/traveller/uses/schema";
import { Select } from "../../../../ui/choices";
import { Dialog } from "../../../../ui/Dialog";
import { Note } from "../../../../ui/Note";
import { NumberField } from "../../../../ui/NumberField";
import { OddsBars } from "../../../../ui/pictures";
import { Terms } from "../../../../ui/Stat";
import { settleFields } from "../../../../ui/unsettled";

type Props = {
  fight: Firefight;
  order: PowerOrder;
  unseen: Unseen;
  onChange: (order: PowerOrder) => void;
  onUse: (order: PowerOrder) => void;
  onClose: () => void;
};

export function PowerDialog({ fight, order: given, unseen, onChange, onUse, onClose }: Props) {
  const { id, power } = given;
  const target = findFighter(fight, given.target)?.id;
  const order = { ...given, target };
  const { fighter, psion, victim, cost, chance, shield, whyNot, barred } = planPower(fight, order, unseen);
  const set = (change: Partial<PowerOrder>) => onChange({ ...order, ...change });
  const uses = reachOf(psion).flatMap(({ learned, ahead, device }) =>
    [...learned, ...ahead].map(({ use }) => ({
      use,
      label: nameOfUse(use, psion) + (device ? ` (${device})` : ""),
    })),
  );
  const { by, talent } = POWERS[power];
  const ranged = talent !== "awareness" && !isTeleport(power);
  return (
    <Dialog title={`${nameOf(fighter)}: a power`} onClose={onClose}>
      <div class="stack">
        <div class="fields">
          <Select
            label="Power"
            value={uses.findIndex(
              ({ use }) => use.power === power && use.kg === order.kg && use.device === order.device,
            )}
            options={uses.map(({ label }, value) => ({ label, value }))}
            onChange={(at) => onChange({ id, target, power, ...uses[at]?.use })}
          />
          {ranged && (
            <Select
              label="At"
              value={target ?? 0}
              options={[
                { value: 0, label: "Nobody" },
                ...fight.fighters.flatMap((each) =>
                  each.id === id ? [] : { value: each.id, label: nameOf(each) },
                ),
              ]}
              onChange={(chosen) => set({ target: chosen || undefined })}
            />
          )}
          {ranged && !victim && (
            <Select
              label="Range"
              value={order.range ?? "close"}
              options={RANGES.map((value) => ({ value, label: capitalise(rangeName(value)) }))}
              onChange={(range) => set({ range })}
            />
          )}
          {isTeleport(power) && (
            <NumberField
              label="To band"
              hint={`Now in band ${fighter.band}`}
              min={-MAX_BAND}
              max={MAX_BAND}
              value={order.band ?? fighter.band}
              onChange={(band) => set({ band })}
            />
          )}
          {by === "point" && (
            <NumberField
              label="Points to gain"
              min={1}
              max={MAX_POINTS}
              value={order.points ?? 1}
              onChange={(points) => set({ points })}
            />
          )}
        </div>
        {cost && <Terms derived={cost} total="Cost" />}
        {victim && chance !== undefined && (
          <OddsBars odds={[{ label: shield ? `Through shield ${shield}` : "No shield", chance }]} />
        )}
        {whyNot.length > 0 && <Note>{whyNot.join(" ")}</Note>}
        {!barred && (
          <button
            type="button"
            class={whyNot.length ? undefined : "primary"}
            onClick={() => {
              if (!settleFields()) return;
              onClose();
              onUse({ ...order, overruled: whyNot.length > 0 });
            }}
          >
            {whyNot.length ? "Use anyway" : "Use"}
          </button>
        )}
      </div>
    </Dialog>
  );
}
