import "./members.css";
import { useMemo, useState } from "preact/hooks";
import type { Role } from "../../../rules/campaign/schema";
import { Icon } from "../../../ui/Icon";
import { lazy } from "../../../ui/lazy";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { SearchBox } from "../../../ui/SearchBox";
import type { Running } from "../useCampaign";
import { MemberRow } from "./MemberRow";
import { useMembers } from "./useMembers";
import { WORDS } from "./words";

const AddMembers = lazy(async () => (await import("./AddMembers")).AddMembers);

const SEARCHED_FROM = 10;

type Props = { running: Running; role: Exclude<Role, "party">; editing?: boolean };

function Members({ running, role, editing = false }: Props) {
  const [typed, setTyped] = useState("");
  const [adding, setAdding] = useState(false);
  const { title, add, none } = WORDS[role];
  const all = running.whole.members;
  const members = useMemo(() => all.filter((each) => each.role === role).reverse(), [all, role]);
  const long = members.length >= SEARCHED_FROM;
  const text = long ? typed : "";
  const { shown, error, showMore } = useMembers(members, text);
  const byId = useMemo(() => new Map(members.map((each) => [each.id, each])), [members]);
  return (
    <div class="members">
      <div class="row">
        <h2>{title}</h2>
        <button type="button" class="quiet" aria-label={add} onClick={() => setAdding(true)}>
          <Icon name="plus" /> Add
        </button>
      </div>
      {long && <SearchBox label={`Search the ${title.toLowerCase()}`} value={text} onChange={setTyped} />}
      {!members.length && <p class="soft">{none}</p>}
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      <ul>
        {shown?.map((known) => {
          const member = byId.get(known.id);
          return (
            member && <MemberRow key={known.id} perform={running.perform} {...{ member, known, editing }} />
          );
        })}
      </ul>
      {text.trim() && shown?.length === 0 && <p class="soft">No record matches.</p>}
      {showMore && (
        <button type="button" class="quiet" onClick={showMore}>
          Show more
        </button>
      )}
      {adding && <AddMembers running={running} role={role} onClose={() => setAdding(false)} />}
    </div>
  );
}

/** A campaign's other characters, fights or notes, the latest to join first. Each role has its own search and page. */
export const MembersTab = (props: Props) => <Members key={props.role} {...props} />;
