import { Refusal, type Report } from "../../report";
import { isDead } from "../character/condition";
import type { Psion } from "../schema";
import type { Characteristics } from "../upp";
import { Draft } from "./draft";
import type { Service } from "./schema";
import { ASSIGNMENTS, BRANCH_NAMES, BRANCHES, type Branch, COMMAND_RANK } from "./tables";

export const admitting = (values: Characteristics) =>
  BRANCH_NAMES.filter((branch) => values[BRANCHES[branch].needs] >= BRANCHES[branch].atLeast);

/** The branches that a rebel could move to now. */
export const openBranches = ({ characteristics }: Psion, { rank, branch, forcedOutOf }: Service) =>
  rank >= COMMAND_RANK
    ? []
    : admitting(characteristics).filter((each) => each !== branch && each !== forcedOutOf);

function skillsOf(branches: readonly Branch[]): string[] {
  const listed = branches
    .flatMap((branch) => BRANCHES[branch].assignments)
    .flatMap((each) => (each === "Special" ? [] : ASSIGNMENTS[each].skills));
  return [...new Set(listed.flatMap((name) => (name && !name.startsWith("+") ? name : [])))].sort();
}

const STAY = "Stay";

/** What the referee must settle before the service goes on. */
export function choiceOf(psion: Psion): { question: string; options: string[] } | undefined {
  const { service } = psion;
  const next = service?.pending[0];
  if (!service || !next || isDead(psion)) return;
  const open = openBranches(psion, service);
  const skills = (question: string, from: (branch: Branch) => boolean) => ({
    question,
    options: skillsOf(BRANCH_NAMES.filter(from)),
  });
  switch (next.ask) {
    case "any":
      return skills("Choose any skill", () => true);
    case "own":
      return skills(`Choose a skill of ${service.branch}`, (branch) => branch === service.branch);
    case "other":
      return skills("Choose a skill of another branch", (branch) => branch !== service.branch);
    case "join":
      return { question: "Join the branch that taught it?", options: [...teaching(open, next.skill), STAY] };
    default:
      // Characteristics edited since the choice arose must not leave it with no answer.
      return {
        question: "Choose a branch",
        options: open.length ? open : BRANCH_NAMES.filter((each) => each !== service.branch),
      };
  }
}

const teaching = (branches: Branch[], skill = "") =>
  branches.filter((branch) => skillsOf([branch]).includes(skill));

export function join(draft: Draft, branch: Branch) {
  draft.service.branch = branch;
  draft.psion.career = `Rebel (${branch})`;
  draft.tell(`Joined ${branch}.`);
}

export function choose(psion: Psion, option: string): Report<Psion> {
  if (!choiceOf(psion)?.options.includes(option)) throw new Refusal(`${option} is not on offer now.`);
  const draft = new Draft(psion);
  const { service } = draft;
  const settled = service.pending.shift();
  const branch = BRANCH_NAMES.find((each) => each === option);
  if (branch) join(draft, branch);
  else if (option === STAY) draft.tell(`Stayed in ${service.branch}.`);
  else draft.gain(option);
  if (settled?.ask === "other" && teaching(openBranches(psion, service), option).length)
    service.pending.push({ ask: "join", skill: option });
  return draft.report();
}
