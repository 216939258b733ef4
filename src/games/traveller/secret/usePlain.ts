import { dequal } from "dequal";
import { useEffect, useRef } from "preact/hooks";
import type { Actions } from "../../../rules/action";
import { everydayActions } from "../../../rules/traveller/everydayActions";
import type { Psion } from "../../../rules/traveller/schema";
import { merge, type Secret, withPlain } from "../../../rules/traveller/secret";
import { actOnPlain, actOnWhole, type BothHalves, plainPart } from "../../../rules/traveller/secretAct";
import { type Act as Actor, actorOf, useInterruptedAct } from "../../../sheet/act";
import type { Edit, EditOptions } from "../../../sheet/edit";
import { refuse } from "../../../sheet/edit";
import { useRecords } from "../../../sheet/records";
import { useLinked } from "../../../sheet/useLinked";
import type { PsionAct } from "../props";

type Act = (secret: Secret, plain: Psion | undefined) => BothHalves;

const fetchActions = () => import("../../../rules/traveller/actions");
const allActions = async () => (await fetchActions()).psionActions;

/** A secret psion's plain sheet as it stands, and the edits and rolls that change both of her records as one. */
export function usePlain(secret: Secret, link: string) {
  const linked = useLinked<Psion>("psion", [link]);
  const found = linked.get(link);
  const stale = found !== undefined && !dequal(found.value, secret.seen);

  // A refused renewal leaves the copy stale, and must not be tried again without end.
  const renewable = useRef(true);
  useEffect(() => {
    if (!stale || !renewable.current) return;
    const renew = (latest: Secret, others: ReadonlyMap<string, Psion>) => ({
      own: withPlain(latest, others.get(link) ?? latest.seen),
      others: new Map(),
    });
    linked.edit("Noted her own sheet", renew, { untracked: true }).saved.then((saved) => {
      renewable.current = saved;
    });
  }, [stale, found?.value]);

  function editHalves(label: string, act: Act, options?: EditOptions) {
    const outcome = linked.edit<Secret>(
      label,
      (latest, others) => {
        const halves = act(latest, others.get(link));
        const told = plainPart(halves);
        return { own: halves.secret, others: new Map(told && [[link, told]]) };
      },
      { ...options, covert: true },
    );
    return outcome.ok
      ? { ...outcome, report: { ...outcome.report, after: merge(outcome.report.after) } }
      : outcome;
  }
  const editWhole: Edit<Psion> = (label, change, options) =>
    editHalves(label, (latest, plain) => actOnWhole(latest, plain, change), options);
  const editPlain: Edit<Psion> = (label, change, options) =>
    editHalves(label, (latest, plain) => actOnPlain(latest, plain, label, change), options);

  const plain = found?.value ?? secret.seen;
  const onWhole = (actions: Actions<Psion>) => actorOf(actions, () => merge(secret, plain), editWhole);
  const act: Actor<Psion> = (name, args, options) =>
    name in everydayActions
      ? onWhole(everydayActions)(name, args, options)
      : fetchActions().then(({ plainActions, psionActions }) => {
          const actor =
            name in plainActions
              ? actorOf<Psion>(plainActions, () => plain, editPlain)
              : onWhole(psionActions);
          return actor(name, args, options);
        }, refuse);
  useInterruptedAct(allActions, act, useRecords(), linked.ready);

  return { ready: linked.ready, found, plain, editWhole, editPlain, act: act as PsionAct };
}
