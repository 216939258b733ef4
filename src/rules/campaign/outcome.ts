import { type Procedure, thrownBy } from "../procedure";
import { Refusal } from "../report";
import type { Plan } from "./acts";
import type { Deed, MemberRules, ShadowRules, Told } from "./member";

/** One of the party as an act finds him. */
export type Present<T = unknown, Shadow = unknown> = {
  id: string;
  value: T;
  hidden: boolean;
  rules: MemberRules<T>;
  shadow?: { id: string; value: Shadow; rules: ShadowRules<Shadow, T> };
};

/** What an act made of one record. `name` is the member's, for the screen alone. */
export type Effect<T = unknown> = { id: string; name: string; made: Told<T> };

/** Puts a member's name to each throw that he makes, and to a refusal. */
function* named<R>(name: string, procedure: Procedure<R>): Procedure<R> {
  try {
    return yield* thrownBy(name, procedure);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message} Nothing was changed.`) : error;
  }
}

/** A visible sheet is told neither the reason nor that it was a gift, where those could tell of something hidden. */
const discreetly = (deed: Deed): Deed => ({ ...deed, reason: undefined, gift: undefined }) as Deed;

type Options = {
  /** Runs a hidden record's throws. They are never the table's, whose prompt and log all can see. */
  inSecret: <R>(procedure: Procedure<R>) => R;
  discreet: boolean;
};

/** Carries out a plan's deeds. One who is absent is passed over, unless money or gear would go astray. */
export function* effectsOf(plan: Plan, party: readonly Present[], options: Options): Procedure<Effect[]> {
  const { inSecret, discreet } = options;
  const effects: Effect[] = [];
  const absent = plan.about?.some((id) => !party.some((each) => each.id === id));
  if (absent && plan.deeds.length) throw new Refusal("One of them is no longer here. Choose again.");
  for (const { id, value, hidden, rules, shadow } of party) {
    const { name } = rules.row(value);
    const deed = plan.deeds.find(([to]) => to === id)?.[1];
    const takes = deed && rules.deeds.includes(deed.type);
    if (deed && !takes && plan.about?.length) throw new Refusal(`${name}’s sheet has no place for that.`);
    const receiving =
      takes && named(name, rules.receive(value, discreet && !hidden ? discreetly(deed) : deed));
    const made = receiving && (hidden ? inSecret(receiving) : yield* receiving);
    if (made) effects.push({ id, name, made });
    const followed =
      shadow && inSecret(named(name, shadow.rules.follow(shadow.value, made ? made.after : value)));
    if (followed) effects.push({ id: shadow.id, name, made: followed });
  }
  return effects;
}

/** What the party's report tells of its members: "Mira’s telepathy rises to 5 · Teo heals". */
export const newsOf = (effects: readonly Effect[]) =>
  effects
    .flatMap(({ name, made: { news } }) => (news ? `${name}${news.startsWith("’") ? "" : " "}${news}` : []))
    .join(" · ");

/** A plan's detail as the screen has it, where a gift's two sides may be named. */
export const detailOf = ({ between, about = [], detail = "" }: Plan, effects: readonly Effect[]) =>
  between ? about.map((id) => effects.find((each) => each.id === id)?.name).join(" to ") : detail;
