import { dequal } from "dequal";
import { checkRoom } from "../../../rules/campaign/members";
import type { Campaign, Secrets } from "../../../rules/campaign/schema";
import { joined, parted } from "../../../rules/campaign/secrets";
import type { KeptState, LogEntry, Reworked } from "../../../store";
import { type Moment, timeline } from "./timeline";

type Marked = Pick<LogEntry, "step" | "about">;

export type Parting = {
  /** Those whom the campaign's own record must not know. */
  hidden: ReadonlySet<string>;
  /** Those whom it has not known until now. */
  returning: readonly string[];
  /** Steps of the secrets alone may become the campaign's. */
  withHistory: boolean;
  /** The party who took part in a step. */
  partyIn: (step?: string) => string[];
};

const traceOf = ({ members, ledger }: Campaign, id: string) => [
  members.find((member) => member.id === id)?.role,
  ledger.filter(({ shares }) => shares.some((share) => share.id === id)).length,
];

/** A log without some steps. An act's later lines carry no mark, and share its time. */
function withoutSteps(log: readonly LogEntry[], gone: (line: LogEntry) => boolean) {
  let goneAt: number | undefined;
  return log.filter((line) => {
    if (line.step !== undefined) goneAt = gone(line) ? line.at : undefined;
    return line.at !== goneAt;
  });
}

/** Divides a campaign anew between its own record and its secrets: the value, every kept state, and the log. */
export function repart(campaign: Reworked, secrets: Reworked, parting: Parting) {
  const { hidden, returning, withHistory, partyIn } = parting;
  const isHidden = (id: string) => hidden.has(id);
  const part = (whole: Campaign) => {
    const { campaign: open, kept } = parted(whole, hidden);
    return { open, shut: { ...(secrets.value as Secrets), ...kept } };
  };
  const moments = { undo: timeline(campaign, secrets, "undo"), redo: timeline(campaign, secrets, "redo") };
  const byStep = new Map(
    [...moments.undo, ...moments.redo].map((each) => [(each.own ?? each.secret)?.step, each]),
  );

  function concerns(id: string, step?: string) {
    const moment = byStep.get(step);
    return (
      partyIn(step).includes(id) || (moment && !dequal(traceOf(moment.near, id), traceOf(moment.far, id)))
    );
  }
  function marked<Line extends Marked>(line: Line): Line {
    if (!line.about) return line;
    const back = returning.filter((id) => concerns(id, line.step));
    return { ...line, about: [...new Set([...line.about, ...back])].filter((id) => !isHidden(id)) };
  }
  /** Whether the step would never have reached a campaign that did not know the hidden members. */
  function isSecret({ step, about, notable }: LogEntry) {
    // A gift with one side hidden would show as a gift to nobody.
    if (about) return notable?.[0]?.what === "gift" ? about.some(isHidden) : about.every(isHidden);
    const party = partyIn(step);
    return !notable && party.length > 0 && party.every(isHidden);
  }
  const gone = new Set(
    campaign.log
      .filter((line) => line.step && !line.replay && isSecret(marked(line)))
      .map(({ step }) => step),
  );
  const gained = new Set<string | undefined>();

  function statesOf({ own, secret, near, far }: Moment) {
    const [nearer, further] = [part(near), part(far)];
    const shows = !dequal(nearer.open, further.open);
    const hides = !dequal(nearer.shut, further.shut);
    const { revision: _, versions: _versions, about: _about, ...step } = (own ?? secret) as KeptState;
    if (own && hides && !shows && !own.about) gone.add(own.step);
    const stays = own && !(own.step && gone.has(own.step)) && marked(own);
    const comes = !own && shows && withHistory && marked({ ...step, about: [] });
    if (comes) gained.add(step.step);
    const open = stays || comes;
    return {
      open: open ? [{ ...open, value: further.open }] : [],
      shut: hides ? [{ ...(secret ?? { ...step, from: campaign.id }), value: further.shut }] : [],
    };
  }

  const now = part(joined(campaign.value as Campaign, [secrets.value as Secrets]));
  checkRoom(now.open);
  checkRoom(now.shut);
  for (const direction of ["undo", "redo"] as const) {
    const states = moments[direction].map(statesOf).reverse();
    campaign[direction] = states.flatMap(({ open }) => open);
    secrets[direction] = states.flatMap(({ shut }) => shut);
  }
  // A base for merging needs only its value.
  campaign.exchanged = campaign.exchanged.map(({ revision, versions, value }) => ({
    revision,
    versions,
    label: "",
    value: part(value as Campaign).open,
  }));

  const isGone = ({ step }: LogEntry) => step !== undefined && gone.has(step);
  const isGained = ({ step }: LogEntry) => step !== undefined && gained.has(step);
  const inOrder = (log: LogEntry[], more: LogEntry[]) =>
    more.length ? [...log, ...more].sort((one, other) => one.at - other.at) : log;
  const told = new Set(secrets.log.map(({ step }) => step));
  const leaving = campaign.log.filter((line) => isGone(line) && !told.has(line.step));
  const coming = secrets.log.filter(isGained).map((line) => ({ ...line, about: [] }));
  campaign.log = inOrder(withoutSteps(campaign.log, isGone), coming).map(marked);
  secrets.log = inOrder(withoutSteps(secrets.log, isGained), leaving);

  if (!dequal(now.shut, secrets.value)) secrets.counts = true;
  if (returning.length && !dequal(now.open, campaign.value)) campaign.counts = true;
  campaign.value = now.open;
  secrets.value = now.shut;
}
