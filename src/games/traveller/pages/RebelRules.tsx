import { formatCredits } from "../../../rules/traveller/character/possessions";
import {
  ASSASSIN_MARGIN,
  ASSIGNMENTS,
  BRANCHES,
  BRIBE_UNIT,
  COMMAND_RANK,
  GUARD_THROW,
  MIN_AGE,
  RANKS,
  SPECIALIST_SKILLS,
  STRIKE_THROW,
} from "../../../rules/traveller/rebels/tables";
import { RulesTable } from "../../../ui/reference";
import { Topic } from "./parts";

const branches = Object.entries(BRANCHES);

export const RebelRules = () => (
  <Topic
    title="Rebels"
    points={[
      `A rebel joins at ${MIN_AGE} or older. ${branches.map(([name, { needs, atLeast }]) => `${name} needs ${needs} ${atLeast}+`).join("; ")}. His first quarter is Training, for two skills.`,
      "Each later quarter he rolls an assignment, then throws to stay hidden, for promotion and for a skill. If detected he meets opposition, then throws to survive, at +1 with any skill of 2+.",
      `Opposition, 2d: 2–3 none; 4–5 bribe 2d × ${formatCredits(BRIBE_UNIT)} or go underground; 6–9 change branch, or go underground the second time; 10 go underground; 11–12 beat an assassin’s 2d by ${ASSASSIN_MARGIN} or die. Underground is 3d months, unpaid.`,
      `Special, 1d: 1 any skill on ${GUARD_THROW}+; 2 Recruiting; 3 another branch’s skill, and leave to join it; 4 promotion, with a skill (1–4) or +1 Social Standing; 5 level 2 in one of ${SPECIALIST_SKILLS.join(", ")}; 6 survive on ${STRIKE_THROW}+, +1 for each earlier strike, for promotion and two skills.`,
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
