import { dequal } from "dequal";
import type { PartyAct, Plan } from "../../rules/campaign/acts";
import { duringEvening } from "../../rules/campaign/evenings";
import { checkRoom } from "../../rules/campaign/members";
import { detailOf, type Effect, effectsOf, newsOf, type Present } from "../../rules/campaign/outcome";
import { type Campaign, newSecrets, type Secrets } from "../../rules/campaign/schema";
import { idsIn, joined, parted } from "../../rules/campaign/secrets";
import { giftNote } from "../../rules/campaign/timeline";
import { type Procedure, replay, rollWith, type Thrown } from "../../rules/procedure";
import { capitalise } from "../../rules/text";
import { appDie, collectDice } from "../../sheet/dice/roll";
import type { WaitingDice } from "../../sheet/dice/waiting";
import { type EditOptions, refuse } from "../../sheet/edit";
import { asResult } from "../../sheet/editor";
import type { Named } from "../../sheet/kind";
import type { OpenRecord, Result } from "../../store";
import { notice, showProblem } from "../../ui/notice";
import { store, takeOwnAddress } from "../storage";
import { type Company, recordsOf } from "./company";
import { SECRETS } from "./ids";

export type ActOptions = Pick<EditOptions, "quiet"> & {
  /** The ids of hidden records that the act brings into the campaign. */
  hidden?: readonly string[];
  /** No table is there to throw dice. */
  appDice?: boolean;
  asking?: WaitingDice["asking"];
};

const isPresent = (record: OpenRecord) => !record.lost.peek() && !record.stored.peek().row.binned;

/** The app's dice, which fall the same way each time that the change is worked out again. */
function repeatableDice() {
  const faces: number[] = [];
  return () => {
    let used = 0;
    return <R>(procedure: Procedure<R>) => rollWith(procedure, (sides) => (faces[used++] ??= appDie(sides)));
  };
}

function campaignResult(campaign: Campaign, { verdict, detail, notable }: Plan): Result {
  const result = asResult({ after: campaign, log: [], verdict, detail }, verdict);
  const text = detail ? `${verdict}: ${detail}` : verdict;
  return notable ? { ...result, notable: [{ what: notable, text }] } : result;
}

/** Works an act out on the latest values of a company's records. */
function* workOut(
  company: Company,
  latestOf: (record: OpenRecord) => Named,
  act: PartyAct,
  given: { now: number; hidden: readonly string[]; inSecret: <R>(procedure: Procedure<R>) => R },
) {
  const { own, secrets, people } = company;
  const visible = latestOf(own) as Campaign;
  const kept = secrets.map(latestOf) as Secrets[];
  const hiddenPeople = [...people].flatMap(([id, { record }]) => (record.hidden ? id : []));
  const hiddenIds = new Set([...idsIn(kept), ...hiddenPeople, ...given.hidden]);
  const whole = joined(visible, kept);
  const plan = act(whole, given.now);
  // Play starts an evening, and getting ready for it does not.
  const { evenings } = plan.notable ? duringEvening(whole, given.now) : plan.campaign;
  const party = [...people].flatMap(([id, { record, game, shadow }]): Present[] => {
    if (!isPresent(record)) return [];
    const rules = game.shadow?.rules;
    const follower = rules &&
      shadow &&
      isPresent(shadow) && { id: shadow.id, value: latestOf(shadow), rules };
    const present = { id, value: latestOf(record), hidden: record.hidden, rules: game.rules };
    return [{ ...present, ...(follower && { shadow: follower }) } as Present];
  });
  const about = plan.about?.filter((id) => !hiddenIds.has(id));
  const betweenInSecret = plan.between && about?.length !== plan.about?.length;
  const discreet = own.hidden || Boolean(betweenInSecret);
  const effects = (yield* effectsOf(plan, party, { inSecret: given.inSecret, discreet })) as Effect<Named>[];

  // A hidden campaign has nothing to keep apart.
  const parts = parted({ ...plan.campaign, evenings }, own.hidden ? new Set() : hiddenIds);
  checkRoom(parts.campaign);
  checkRoom(parts.kept);
  const results = new Map<string, Result>();
  // A hidden campaign names them all, so that it can be parted if it is ever revealed.
  const named = own.hidden ? plan.about : about;
  if (named?.length !== 0 && (own.hidden || !plan.between))
    results.set(own.id, { ...campaignResult(parts.campaign, plan), ...(named && { about: named }) });
  for (const [at, record] of secrets.entries()) {
    const value = { ...latestOf(record), ...(at ? { members: [], ledger: [] } : parts.kept) };
    if (!dequal(value, latestOf(record))) results.set(record.id, { value, label: plan.verdict });
  }
  for (const { id, made } of effects) {
    const mayTell = !discreet || hiddenIds.has(id);
    const gift = mayTell && giftNote(plan.deeds.find(([to]) => to === id)?.[1]);
    const label = gift ? `${capitalise(gift.what)} ${gift.text}` : (made.label ?? made.verdict);
    results.set(id, {
      ...asResult(made, label ?? plan.verdict),
      ...(gift && { notable: [gift] }),
      discreet: !mayTell && people.has(id),
    });
  }
  return { plan, effects, results };
}

/** Starts a campaign's secrets, if an act may need them and there are none. They are stored at their first change. */
function withSecrets(company: Company, options: ActOptions) {
  const vault = store.vault.records.peek();
  const anyHidden =
    options.hidden?.length || [...company.people.values()].some(({ record }) => record.hidden);
  if (!vault || company.own.hidden || company.secrets.some(isPresent) || !anyHidden) return undefined;
  return vault.start(SECRETS, newSecrets(company.own.id));
}

/**
 * Carries out an act on a campaign, its secrets and its party, as one change with one Undo. A record that the act
 * leaves alone gets no step, so what concerns hidden members alone leaves no mark outside the vault.
 * Resolves to whether the act was made.
 */
export async function performAct(held: Company, act: PartyAct, options: ActOptions = {}) {
  const starting = withSecrets(held, options);
  const started = starting && (await starting);
  const secrets = started ? [started] : held.secrets.filter(isPresent);
  const company = { ...held, secrets };
  const { own } = company;
  const secretDice = repeatableDice();
  const now = Date.now();
  const run = (latestOf: (record: OpenRecord) => Named) =>
    workOut(company, latestOf, act, { now, hidden: options.hidden ?? [], inSecret: secretDice() });
  const onScreen = () => run(({ value }) => value.peek());

  function commit(dice: Thrown[]) {
    const { plan, effects, results } = replay(onScreen(), dice);
    const all = [own, ...recordsOf(company).filter(isPresent)];
    // The first record always takes a step, so it must be one that the act changes.
    const first = all.find(({ id }) => results.has(id));
    if (!first) return true;
    const records = [first, ...all.filter((each) => each !== first)];
    let shown: typeof results | undefined = results;
    const { saved } = first.changeWith(
      records.slice(1),
      plan.verdict,
      (latest) => {
        const made =
          shown ??
          replay(
            run((record) => latest[records.indexOf(record)] as Named),
            dice,
          ).results;
        shown = undefined;
        return records.map(({ id }) => made.get(id));
      },
      { covert: true, checkedLater: effects.length > 0, ...(!own.hidden && { from: own.id }) },
    );
    saved.catch(showProblem);
    if (first === own && !own.stored.peek().row.revision) takeOwnAddress(own, own.id);
    if (!options.quiet)
      notice.value = { verdict: plan.verdict, text: newsOf(effects) || detailOf(plan, effects) };
    return true;
  }

  return new Promise<boolean>((resolve) => {
    const use = (dice: Thrown[]) => {
      try {
        resolve(commit(dice));
      } catch (error) {
        resolve(refuse(error).ok);
      }
    };
    collectDice("The party's throws", onScreen, use, {
      giveUp: () => resolve(false),
      appDice: options.appDice,
      asking: options.asking,
    });
  }).finally(() => started?.release());
}
