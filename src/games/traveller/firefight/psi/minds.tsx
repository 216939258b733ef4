import { type ComponentType, createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import { replay } from "../../../../rules/procedure";
import { withDice } from "../../../../rules/report";
import { firefightActions } from "../../../../rules/traveller/firefight/actions";
import {
  type Covert,
  castCovertly,
  lapseCovertly,
  type Secrets,
  secretOf,
  stopCovertly,
  unseenIn,
} from "../../../../rules/traveller/firefight/covert";
import { findFighter } from "../../../../rules/traveller/firefight/fighters";
import type { PowerOrder } from "../../../../rules/traveller/firefight/powers";
import type { Firefight } from "../../../../rules/traveller/firefight/schema";
import type { Secret } from "../../../../rules/traveller/secret";
import { actorOf } from "../../../../sheet/act";
import { collectDice } from "../../../../sheet/dice/roll";
import { type Edit, type EditOptions, isReport } from "../../../../sheet/edit";
import { useRecords } from "../../../../sheet/records";
import { useLinked } from "../../../../sheet/useLinked";
import { showProblem } from "../../../../ui/notice";
import type { FirefightProps } from "../props";

const SECRET = "secret-psion";
const MOST_SECRETS = 1000;

/** The fighters' hidden records while unlocked, and the acts that may have to reach them. */
type Minds = {
  secrets: Secrets;
  use: (order: PowerOrder) => void;
  stop: (id: number, power: number) => void;
};

/** Undefined until the hidden records have been looked for. */
export const MindsContext = createContext<Minds | undefined>(undefined);

function useSecretIds({ fighters }: Firefight) {
  const records = useRecords();
  const sources = fighters.flatMap(({ source }) => source?.id ?? []);
  const [ids, setIds] = useState<string[]>();
  useEffect(() => {
    if (!sources.length) return;
    let wanted = true;
    records.list(SECRET, "", MOST_SECRETS, "all").then(({ found }) => {
      const linking = found.filter(({ links }) => links?.some((link) => sources.includes(link)));
      if (wanted) setIds(linking.map(({ id }) => id).sort());
    }, showProblem);
    return () => {
      wanted = false;
    };
  }, [records, sources.join()]);
  return sources.length ? ids : [];
}

/** Gives a firefight's sheet its fighters' hidden records, and an `act` that ends their holds as rounds end. */
export const withMinds = (Sheet: ComponentType<FirefightProps>) =>
  function WithMinds(props: FirefightProps) {
    const { value } = props;
    const ids = useSecretIds(value);
    const linked = useLinked<Secret>(SECRET, ids ?? []);
    const secrets: Secrets = new Map(
      ids?.flatMap((id): [string, Secret][] => {
        const found = linked.get(id);
        return found ? [[id, found.value]] : [];
      }),
    );

    const covertly = (
      label: string,
      change: (fight: Firefight, all: Secrets) => Covert,
      options?: EditOptions,
    ) =>
      linked.edit<Firefight>(
        label,
        (latest, all) => {
          const { own, hidden } = change(latest, all);
          return {
            own,
            others: new Map([...hidden].map(([id, made]) => [id, { label: "In a firefight", made }])),
          };
        },
        { ...options, covert: true },
      );

    function use(order: PowerOrder) {
      const { psion, victim } = unseenIn(value, secrets, order);
      if (!psion && !victim) return props.act("usePower", order);
      const label = psion ? firefightActions.pass.label(value, { ids: [order.id] }) : "Use a power";
      collectDice(
        "Use a power",
        () => castCovertly(value, secrets, order),
        (dice) =>
          covertly(label, (latest, all) => {
            const { own, hidden } = replay(castCovertly(latest, all, order), dice);
            return {
              own: withDice(own, dice),
              hidden: new Map([...hidden].map(([id, made]) => [id, withDice(made, dice)])),
            };
          }),
        { unkept: true },
      );
    }

    const stop = (id: number, power: number) =>
      secretOf(secrets, findFighter(value, id))
        ? covertly("Wait", (latest, all) => stopCovertly(latest, all, id, power))
        : props.act("stopPower", { id, power });

    const lapsing: Edit<Firefight> = (label, change, options) =>
      covertly(
        label,
        (latest, all) => {
          const made = change(latest);
          return lapseCovertly(isReport(made) ? made : { after: made, log: [] }, all);
        },
        options,
      );
    const holds = [...secrets.values()].some(({ psionics }) => psionics.running.some(({ victim }) => victim));
    const closing = actorOf<Firefight>(firefightActions, () => value, lapsing) as FirefightProps["act"];
    const act: FirefightProps["act"] = holds
      ? (name, args, options) =>
          (["endRound", "place", "endFight"].includes(name) ? closing : props.act)(name, args, options)
      : props.act;

    const ready = ids && (!ids.length || linked.ready);
    return (
      <MindsContext.Provider value={ready ? { secrets, use, stop } : undefined}>
        <Sheet {...props} act={act} />
      </MindsContext.Provider>
    );
  };
