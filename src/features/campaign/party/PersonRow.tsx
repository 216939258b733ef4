import { useMemo } from "preact/hooks";
import { removeMembers, setRole } from "../../../rules/campaign/roster";
import { atTable } from "../../../sheet/atTable";
import { MissingError } from "../../../store";
import { Counter } from "../../../ui/Counter";
import { Icon, IconButton } from "../../../ui/Icon";
import { Steady } from "../../../ui/Steady";
import { useLoaded } from "../../../ui/useLoaded";
import { recordLink, store } from "../../storage";
import type { Person, Running } from "../useCampaign";
import { PersonActs } from "./PersonActs";

type Props = { running: Running; person: Person; editing: boolean };

function initialsOf(name: string) {
  const letters = name.match(/(?<![\p{L}\p{M}\p{N}'’])[\p{L}\p{N}]/gu) ?? ["?"];
  return letters.length > 1 ? `${letters[0]}${letters.at(-1)}` : letters[0];
}

const TakeOut = ({ running, id, name }: { running: Running; id: string; name: string }) => (
  <IconButton icon="close" label={`Take out ${name}`} onClick={() => running.perform(removeMembers([id]))} />
);

/** Why a member is not open. Undefined if he is sound, and only about to be opened. */
async function faultOf(id: string) {
  const collection = await store.collectionOf(id);
  try {
    await collection.read(id);
  } catch (error) {
    return error instanceof MissingError ? "missing" : collection;
  }
}

function AbsentRow({ running, person: { id }, editing }: Props) {
  const { value: fault, error } = useLoaded(() => faultOf(id), [id, running.company]);
  const missing = fault === "missing" || Boolean(error);
  return (
    <li class="absent">
      <span class="initials" aria-hidden="true">
        ?
      </span>
      {typeof fault === "object" ? (
        <a class="who" {...recordLink(fault, { id })}>
          <b>Unreadable sheet</b> <small>Open it to see why</small>
        </a>
      ) : (
        <span class="who">
          <b>{missing ? "Missing sheet" : "Not open yet"}</b>{" "}
          {missing && <small>Erased, or not on this device</small>}
        </span>
      )}
      {(fault || missing || editing) && <TakeOut running={running} id={id} name="this sheet" />}
    </li>
  );
}

function PresentRow({ running, person, editing }: Props & { person: Extract<Person, { binned: boolean }> }) {
  const { id, row, binned, record, game, value, shadow } = person;
  const { own } = running.company;
  const acts = useMemo(() => <PersonActs person={person} campaign={own} />, [value, record, shadow, own]);
  const { name, state } = row;
  const SeatMark = atTable.value?.SeatMark;
  const face = game.face?.(value);
  const hidden = record.hidden && !own.hidden;
  const unsaid = state === "dead" && !/dead/i.test(row.line);
  const line = binned ? "In the bin" : unsaid ? `Dead · ${row.line}` : row.line;
  return (
    <li class={binned ? "absent" : state}>
      <Steady by={[name, line, face, hidden, record, SeatMark]}>
        {face ? (
          <Counter art={face} />
        ) : (
          <span class="initials" aria-hidden="true">
            {initialsOf(name)}
          </span>
        )}
        <a class="who" {...recordLink(record, { id })}>
          <b>
            {hidden && <Icon name="lock" />}
            {name}
            {SeatMark && <SeatMark record={record} />}
          </b>{" "}
          {hidden && <span class="unseen">Hidden </span>}
          <small>{line}</small>
        </a>
      </Steady>
      <div class="person-acts">
        {editing && (
          <button type="button" onClick={() => running.perform(setRole(id, "other"))}>
            To Others<span class="unseen">: {name}</span>
          </button>
        )}
        {editing || binned ? <TakeOut running={running} id={id} name={name} /> : acts}
      </div>
    </li>
  );
}

export const PersonRow = ({ person, ...rest }: Props) =>
  person.row ? <PresentRow person={person} {...rest} /> : <AbsentRow person={person} {...rest} />;
