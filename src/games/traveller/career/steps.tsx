import type { ComponentChildren } from "preact";
import { formatChance } from "../../../rules/odds";
import { capitalise, plural } from "../../../rules/text";
import type { careerActions } from "../../../rules/traveller/career/actions";
import {
  ageingThrows,
  type CareerThrow,
  cashRollsLeft,
  crisisOf,
  musterCells,
  outlookOf,
  pensionOf,
  SCHOOLED,
  type Serving,
  skillCells,
  tablesOpen,
  termThrows,
  testOf,
} from "../../../rules/traveller/career/prospects";
import { weaponOnOffer } from "../../../rules/traveller/career/rolls";
import { type PickKind, SERVICES } from "../../../rules/traveller/career/schema";
import { partOf } from "../../../rules/traveller/career/stepping";
import type { THROWN_STEPS } from "../../../rules/traveller/career/steps";
import { BENEFIT_NAMES, PICKS, SKILL_TABLES, serviceOf } from "../../../rules/traveller/career/tables";
import { SENSIBLE } from "../../../rules/traveller/career/whole";
import { formatCredits } from "../../../rules/traveller/character/possessions";
import { skillLevel } from "../../../rules/traveller/character/skills";
import type { Psion } from "../../../rules/traveller/schema";
import { parseUpp } from "../../../rules/traveller/upp";
import type { Act } from "../../../sheet/act";
import { Entry } from "../../../ui/Entry";
import { partName } from "./History";

export type CareerAct = Act<Psion, typeof careerActions>;

/** What a step shows. Where there is a choice, the main button makes the app's own. */
export type Shown = { title: string; hint?: string; body: ComponentChildren; main: [string, () => unknown] };

type TileProps = {
  name: string;
  figure?: string;
  disabled?: boolean;
  onClick: () => unknown;
  children?: ComponentChildren;
};

const Tile = ({ name, figure, children, ...button }: TileProps) => (
  <button type="button" class="option" {...button}>
    <b>
      {name} {figure && <span>{figure}</span>}
    </b>{" "}
    {children}
  </button>
);

/** A table's six results, by the face of the die. */
const Faces = ({ cells }: { cells: string[] }) => (
  <small class="career-faces">
    {cells.map((cell, at) => (
      <span key={at}>{BENEFIT_NAMES[cell] ?? capitalise(cell)} </span>
    ))}
  </small>
);

const Odds = ({ throws, now }: { throws: CareerThrow[]; now?: string }) => (
  <ul class="career-odds">
    {throws.map(({ why, terms, chance }) => (
      <li key={why} aria-current={why === now ? "step" : undefined} style={{ "--chance": chance }}>
        <span>
          {why} <small>{terms}</small>
        </span>{" "}
        <b>{formatChance(chance)}</b>
      </li>
    ))}
  </ul>
);

const enlisting = (value: Serving, act: CareerAct): Shown => {
  const service = SENSIBLE.service(value);
  return {
    title: "Choose a service",
    hint: "Fail, and be drafted",
    main: [serviceOf(service).name, () => act("enlist", { service })],
    body: (
      <div class="career-tiles">
        {SERVICES.map((id) => {
          const { chance, needed } = testOf(value, id, "enlist");
          return (
            <Tile key={id} name={serviceOf(id).name} onClick={() => act("enlist", { service: id })}>
              <small>{`Enlist ${Math.max(2, needed)}+, ${formatChance(chance)}`}</small>{" "}
              <small>{`Survive ${formatChance(testOf(value, id, "survival").chance)}`}</small>
            </Tile>
          );
        })}
      </div>
    ),
  };
};

const picking = (value: Serving, act: CareerAct, kind: PickKind): Shown => {
  const favourite = SENSIBLE.pick(value, kind);
  return {
    title: `Choose a ${kind}`,
    hint: value.prior.step === "muster" ? "To keep" : "For a level of skill",
    main: [favourite, () => act("careerPick", { skill: favourite })],
    body: (
      <div class="career-tiles">
        {PICKS[kind].map((skill) => (
          <Tile key={skill} name={skill} onClick={() => act("careerPick", { skill })}>
            {value.prior.step === "muster" && !weaponOnOffer(value, skill) ? (
              <small>Owned: gain a level</small>
            ) : (
              skillLevel(value, skill) > 0 && <small>{`Now level ${skillLevel(value, skill)}`}</small>
            )}
          </Tile>
        ))}
      </div>
    ),
  };
};

const learning = (value: Serving, act: CareerAct): Shown => ({
  title: "Choose a table",
  hint: `${plural(value.prior.rolls, "skill")} to roll`,
  main: ["Roll a skill", () => act("careerSkill", { table: SENSIBLE.table(value) })],
  body: (
    <div class="career-tiles">
      {SKILL_TABLES.map((table) => {
        const shut = !tablesOpen(value).includes(table);
        return (
          <Tile
            key={table}
            name={capitalise(table)}
            disabled={shut}
            onClick={() => act("careerSkill", { table })}
          >
            {shut ? <small>{`Needs Edu ${SCHOOLED}+`}</small> : <Faces cells={skillCells(value, table)} />}
          </Tile>
        );
      })}
    </div>
  ),
});

function deciding(value: Serving, act: CareerAct): Shown {
  const stay = SENSIBLE.stay(value);
  const { survival, ages, pension, benefitRolls } = outlookOf(value);
  return {
    title: "Stay or leave?",
    hint: `${plural(value.terms, "term")} served`,
    main: [stay ? "Serve on" : "Muster out", () => act("stayOrLeave", { stay })],
    body: (
      <div class="career-tiles">
        <Tile name="Stay" onClick={() => act("stayOrLeave", { stay: true })}>
          <small>{`Survive ${formatChance(survival)}`}</small> {ages && <small>Age will take its toll</small>}{" "}
          {pension > 0 && <small>{`Then ${formatCredits(pension)} a year`}</small>}
        </Tile>
        <Tile name="Leave" onClick={() => act("stayOrLeave", { stay: false })}>
          <small>{`${plural(benefitRolls, "roll")} to muster out`}</small>{" "}
          {pensionOf(value) > 0 && <small>{`${formatCredits(pensionOf(value))} a year`}</small>}
        </Tile>
      </div>
    ),
  };
}

function mustering(value: Serving, act: CareerAct): Shown {
  const cells = musterCells(value);
  const cash = SENSIBLE.cash(value);
  const left = cashRollsLeft(value);
  return {
    title: "Mustering out",
    hint: `${plural(value.prior.rolls, "roll")} left`,
    main: [cash ? "Roll cash" : "Roll benefit", () => act("musterOut", { cash })],
    body: (
      <div class="career-tiles">
        <Tile
          name="Cash"
          figure={`${left} left`}
          disabled={left < 1}
          onClick={() => act("musterOut", { cash: true })}
        >
          <Faces cells={cells.cash.map(formatCredits)} />
        </Tile>
        <Tile name="Benefits" onClick={() => act("musterOut", { cash: false })}>
          <Faces cells={cells.benefits} />
        </Tile>
      </div>
    ),
  };
}

const THROW_BUTTONS = {
  survival: "Survive",
  commission: "Commission",
  promotion: "Promotion",
  ageing: "Grow older",
  crisis: "Hold on",
  reenlist: "Re-enlist",
};

function throwing(value: Serving, act: CareerAct, step: (typeof THROWN_STEPS)[number]): Shown {
  const crisis = crisisOf(value);
  const ahead = termThrows(value);
  const throws =
    step === "ageing" ? ageingThrows(value) : step === "crisis" ? (crisis ? [crisis] : []) : ahead;
  return {
    title: partName(partOf(value)),
    hint:
      step === "survival" || step === "crisis"
        ? "Failure is death"
        : step === "reenlist"
          ? "A 12 forces a term"
          : undefined,
    main: [THROW_BUTTONS[step], () => act("careerThrow", { step })],
    body: <Odds throws={throws} now={step === "ageing" ? undefined : throws[0]?.why} />,
  };
}

/** The step at which a living character's unfinished career stands. */
export function stepShown(value: Serving, act: CareerAct): Shown | undefined {
  const { step, pick } = value.prior;
  if (pick) return picking(value, act, pick);
  if (step === "upp")
    return {
      title: "Characteristics",
      hint: "2d for each",
      main: ["Roll UPP", () => act("careerUpp", {})],
      body: (
        <Entry
          label="Or type a UPP"
          placeholder="687B9C"
          parse={parseUpp}
          acts={{ Use: (upp) => act("careerUpp", { upp }) }}
        />
      ),
    };
  if (step === "enlist") return enlisting(value, act);
  if (step === "skill") return learning(value, act);
  if (step === "decide") return deciding(value, act);
  if (step === "muster") return mustering(value, act);
  return step === "done" ? undefined : throwing(value, act, step);
}
