import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { behindCurtain } from "../../sheet/curtain";
import type { Kind, Named } from "../../sheet/kind";
import { mayShow } from "../../sheet/kind";
import { isAhead, type OpenRecord } from "../../store";
import { Dialog } from "../../ui/Dialog";
import { Dice } from "../../ui/Dice";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { useCollection } from "../storage";
import type { LoggedAct } from "./acts";
import { readActs } from "./acts";
import { noticeOfAct, withOthers } from "./report";

const PAGE = 60;
const clock = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });
const calendar = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "long", year: "numeric" });

const Working = ({ act }: { act: LoggedAct }) => (
  <>
    {act.lines.map((line, at) => (
      <p key={at}>{line.text}</p>
    ))}
    {act.head.dice?.map((each, at) => (
      <p key={at} class="log-throw">
        <Dice thrown={each} /> <small>{each.why}</small>
      </p>
    ))}
  </>
);

function Entry({ act }: { act: LoggedAct }) {
  const { verdict, text, picture } = noticeOfAct(act);
  const summary = (
    <>
      {picture}
      <span>
        <b>{verdict}</b> {text && <small>{text}</small>}
      </span>
      <small>{clock.format(act.at)}</small>
    </>
  );
  const throws = act.head.dice ?? [];
  if (!act.others && !throws.length && act.head.detail === undefined && act.lines.every(({ side }) => !side))
    return <li class="log-act">{summary}</li>;
  return (
    <li>
      <details>
        <summary class="log-act">{summary}</summary>
        <div class="log-working">
          {!act.others && <Working act={act} />}
          {act.news && act.head.detail && <p>{act.head.detail}</p>}
          {act.others?.map(({ name, act: part }, at) => (
            <Fragment key={at}>
              <h4>{name}</h4>
              <Working act={part} />
            </Fragment>
          ))}
        </div>
      </details>
    </li>
  );
}

type Props = { record: OpenRecord; kind: Kind<Named>; onClose: () => void };

/** The newest turn first, with one entry for each act. Only the end is read, so a long log costs nothing. */
export function Log({ record, kind, onClose }: Props) {
  const collection = useCollection();
  const [count, setCount] = useState(PAGE);
  const { logLength } = record.stored.value.row;
  const revisions = [record, ...record.alongside.value].map(({ stored }) => stored.value.row.revision).join();
  const { value: acts, error } = useLoaded(
    async () => withOthers(record, await readActs(collection, record, count)),
    [revisions, count],
  );
  const visible = mayShow(kind, behindCurtain(kind, record.id, record.value.value));
  const sections: { title: string; acts: LoggedAct[] }[] = [];
  let turn: string | undefined;
  for (const act of acts ?? []) {
    const lines = act.lines.filter(visible);
    // A change with no turn of its own, such as an Undo, belongs to the turn before it.
    turn = act.head.turn ?? turn;
    const title = turn ?? (isAhead(act.at) ? "Date unknown" : calendar.format(act.at));
    if (!lines.length) continue;
    if (sections[0]?.title !== title) sections.unshift({ title, acts: [] });
    sections[0]?.acts.unshift({ ...act, lines });
  }
  return (
    <Dialog title="Log" onClose={onClose}>
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {!logLength && <p class="soft">Every change and roll will be listed here.</p>}
      {sections.map(({ title, acts }, at) => (
        <Fragment key={at}>
          <h3 class="log-turn">{title}</h3>
          <ol class="list log" aria-label={`${title}, newest first`}>
            {acts.map((act) => (
              <Entry key={act.place} act={act} />
            ))}
          </ol>
        </Fragment>
      ))}
      {logLength > count && (
        <button type="button" onClick={() => setCount(count + 3 * PAGE)}>
          Show earlier
        </button>
      )}
    </Dialog>
  );
}
