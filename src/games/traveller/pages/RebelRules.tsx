import { formatCredits } from "../../../rules/traveller/character/possessions";
import {
  ASSASSIN_MARGIN,
  ASSIGNMENTS,
  ATTACHE_UP_TO,
  BRANCHES,
  BRIBE_UNIT,
  COMMAND_RANK,
  GUARD_THROW,
  MIN_AGE,
  OPPOSITION,
  RANKS,
  SPECIALIST_LEVEL,
  SPECIALIST_SKILLS,
  STRIKE_THROW,
  SURVIVOR,
  UNDERGROUND_DICE,
} from "../../../rules/traveller/rebels/tables";
import { RulesTable } from "../../../ui/reference";
import { Topic } from "./parts";

const { none, bribe, compromised, flight } = OPPOSITION;
const branches = Object.entries(BRANCHES);

export const RebelRules = () => (
  <Topic
    title="Rebels"
    points={[
      `A rebel joins at ${MIN_AGE} or older. ${branches.map(([name, { needs, atLeast }]) => `${name} needs ${needs} ${atLeast}+`).join("; ")}. His first quarter is Training, for two skills.`,
      `Each later quarter he rolls an assignment, then throws to stay hidden, for promotion and for a skill. If detected he meets opposition, then throws to survive, at +${SURVIVOR.bonus} with any skill of ${SURVIVOR.level}+.`,
      `Opposition, 2d: up to ${none} none; ${none + 1}–${bribe} bribe 2d × ${formatCredits(BRIBE_UNIT)} or go underground; ${bribe + 1}–${compromised} change branch, or go underground the second time; ${flight} go underground; ${flight + 1}+ beat an assassin’s 2d by ${ASSASSIN_MARGIN} or die. Underground is ${UNDERGROUND_DICE}d months, unpaid.`,
      `Special, 1d: 1 any skill on ${GUARD_THROW}+; 2 Recruiting; 3 another branch’s skill, and leave to join it; 4 promotion, with a skill (1–${ATTACHE_UP_TO}) or +1 Social Standing; 5 level ${SPECIALIST_LEVEL} in one of ${SPECIALIST_SKILLS.join(", ")}; 6 survive on ${STRIKE_THROW}+, +1 for each earlier strike, for promotion and two skills.`,
      `Ranks: ${RANKS.join(", ")}. From rank ${COMMAND_RANK} he must be in Operations, going underground first if it once forced him out.`,
    ]}
  >
    <RulesTable
      caption="Assignments"
      head={["2d", ...Object.keys(BRANCHES)]}
      rows={BRANCHES.Support.assignments.map((_, at) => [
        at + 2,
        ...branches.map(([, { assignments }]) => assignments[at]),
      ])}
    />
    <RulesTable
      caption="Throws"
      head={["Assignment", "Hide", "Survive", "Promotion", "Skill"]}
      rows={Object.entries(ASSIGNMENTS).map(([name, { detection, survival, promotion, skill }]) => [
        name,
        `${detection}+`,
        `${survival}+`,
        promotion ? `${promotion}+` : "–",
        skill ? `${skill}+` : "lost",
      ])}
    />
    <RulesTable
      caption="Skills"
      head={["Assignment", "Skills, 1 to 6"]}
      rows={Object.entries(ASSIGNMENTS).map(([name, { skills }]) => [
        name,
        skills.map((skill) => skill ?? "lost").join(", "),
      ])}
    />
  </Topic>
);
