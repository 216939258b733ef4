import { during, type JournalEvening } from "../../../rules/campaign/evenings";
import type { Who } from "../../../rules/campaign/timeline";
import { recordLink } from "../../storage";
import { fundLine, type Telling } from "./telling";

const clock = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });

const Name = ({ who, linked }: { who: Who; linked: boolean }) => (
  <>
    {linked ? <a {...recordLink(who, { id: who.id })}>{who.name}</a> : <b>{who.name}</b>}
    {who.hidden && <small> (hidden)</small>}
  </>
);

type Props = { telling: Telling; evening: JournalEvening; onPaper?: boolean };

export function Timeline({ telling, evening, onPaper }: Props) {
  const items = during(evening, telling.items);
  const fund = fundLine(telling.campaign, evening);
  if (!items.length && !fund)
    return onPaper ? null : <p class="soft">Fights, wounds, pay and time show here as they happen.</p>;
  return (
    <>
      <ol class="timeline" aria-label="Timeline">
        {items.map(({ key, at, what, sentences }) => (
          <li key={key} data-what={what}>
            <div>
              {sentences.map((sentence, place) => (
                <p key={place}>
                  {sentence.map((word, position) =>
                    typeof word === "string" ? word : <Name key={position} who={word} linked={!onPaper} />,
                  )}
                </p>
              ))}
            </div>
            <small>{clock.format(at)}</small>
          </li>
        ))}
      </ol>
      {fund && <p class="soft">{fund}</p>}
    </>
  );
}
