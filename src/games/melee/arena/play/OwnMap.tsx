import { useMemo, useState } from "preact/hooks";
import { goOf } from "../../../../rules/melee/arena/go";
import { mapView } from "../../../../rules/melee/arena/view";
import { falling } from "../../../../rules/melee/fight/aftermath";
import { findFighter } from "../../../../rules/melee/fight/fighters";
import type { AttackKind } from "../../../../rules/melee/situation";
import { OWNER } from "../../../../rules/seat";
import { lazy } from "../../../../ui/lazy";
import type { ArenaProps } from "../props";
import { MapPlay } from "./MapPlay";
import type { Button, Play, Referee } from "./step";

const Details = lazy(async () => (await import("../../fight/Details")).Details);
const MapRoster = lazy(async () => (await import("./MapRoster")).MapRoster);
const Terms = lazy(async () => (await import("./Terms")).Terms);

type Open = {
  roster?: boolean;
  details?: number;
  attack?: { id: number; target: number; kind?: AttackKind };
};

/** The map on the phone that keeps the fight, where the table can overrule the rules. */
export function OwnMap({ setEditing, appButton, ...props }: ArenaProps & { appButton?: Button }) {
  const { fight, act } = props;
  const [{ roster, details, attack }, open] = useState<Open>({});
  const [called, call] = useState<{ id: number }>();
  const view = useMemo(() => mapView(fight, OWNER), [fight]);
  const known = useMemo(() => new Map<string, ReturnType<typeof goOf>>(), [fight]);
  function goFor(id: number, alone: boolean) {
    const go = known.get(`${id} ${alone}`) ?? goOf(fight, OWNER, id, alone);
    known.set(`${id} ${alone}`, go);
    return go;
  }
  const onClose = () => open({});
  const onDetails = (id: number) => open({ details: id });
  const nextTurn = () => act("openTurn", { ending: fight.turn });
  const endFight = () => act("endFight", {});
  const referee: Referee = {
    onRoster: () => open({ roster: true }),
    onDetails,
    onTerms: (id, target, kind) => open({ attack: { id, target, kind } }),
    main:
      appButton ??
      (falling(fight)[0]
        ? { label: "Riders fall", onClick: () => act("rollFalls", {}) }
        : view.stage === "decided"
          ? { label: "End fight", onClick: endFight }
          : view.stage === "retreats"
            ? { label: "Next turn", onClick: nextTurn }
            : undefined),
  };
  // As with any act that throws dice, the whole fight is validated after the frame that shows the move.
  const tap: Play["act"] = (name, args) => act(name, args, { checkedLater: true });
  const shown = findFighter(fight, details);
  return (
    <>
      {fight.ended ? (
        <MapRoster {...props} onOpen={onDetails} />
      ) : (
        <MapPlay view={view} goOf={goFor} act={tap} referee={referee} called={called} />
      )}
      {roster && !fight.ended && (
        <MapRoster
          {...props}
          onOpen={onDetails}
          onClose={onClose}
          deeds={[
            { label: "Move anyone", onClick: () => setEditing(true) },
            { label: "End turn", onClick: nextTurn },
            { label: "End the fight now", onClick: endFight },
          ]}
        />
      )}
      {attack && findFighter(fight, attack.id) && findFighter(fight, attack.target) && (
        <Terms {...props} {...attack} onDetails={onDetails} onClose={onClose} />
      )}
      {shown && (
        <Details
          {...props}
          fighter={shown}
          settingUp={false}
          onClose={onClose}
          onAct={view.plays.includes(shown.id) ? () => call({ id: shown.id }) : undefined}
        />
      )}
    </>
  );
}
