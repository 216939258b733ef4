import { MOST_TERMS, type Serving } from "../../../rules/traveller/career/prospects";
import { formatCredits } from "../../../rules/traveller/character/possessions";
import { formatSkill } from "../../../rules/traveller/character/skills";
import { shortName } from "../../../rules/traveller/character/wounds";
import { CHARACTERISTICS } from "../../../rules/traveller/characteristics";

/** The character so far: a chevron for each rank, and a bar for each term. */
export function Dossier({ value }: { value: Serving }) {
  const { prior, career, rank, age, terms, skills, credits, characteristics } = value;
  return (
    <section class="career-dossier" aria-label="So far">
      <p class="row">
        <b>
          {[rank, career].filter(Boolean).join(", ") || "A recruit"}{" "}
          <span aria-hidden="true">{"›".repeat(prior.rank)}</span>
        </b>
        {prior.dead ? `Dead at ${age}` : `Age ${age}`}
      </p>
      <div class="career-terms" aria-hidden="true">
        {Array.from({ length: Math.max(MOST_TERMS, terms) }, (_, at) => (
          <i key={at} data-served={at < terms} />
        ))}
      </div>
      <dl>
        {CHARACTERISTICS.map((id) => (
          <div key={id}>
            <dt>{shortName(id)}</dt>
            <dd>{prior.step === "upp" ? "?" : characteristics[id]}</dd>
          </div>
        ))}
      </dl>
      <p class="career-skills">
        {[...skills.map(formatSkill), ...(credits ? [formatCredits(credits)] : [])].map((words) => (
          <span key={words}>{words} </span>
        ))}
      </p>
    </section>
  );
}
