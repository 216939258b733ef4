import { removeMembers, setRole } from "../../../rules/campaign/roster";
import type { Member } from "../../../rules/campaign/schema";
import { entryOf } from "../../../sheet/catalog";
import { Glyph, Icon } from "../../../ui/Icon";
import { recordLink } from "../../storage";
import type { Running } from "../useCampaign";
import { isShadow } from "./admit";
import type { Known } from "./summaries";

type Props = { member: Member; known: Known; perform: Running["perform"]; editing: boolean };

const FAULTS = {
  erased: { name: "Erased record", line: "It is no longer on this device." },
  damaged: { name: "Damaged record", line: "Damaged: open it to see what can be saved." },
};

export function MemberRow({ member: { id, kind, role }, known, perform, editing }: Props) {
  const { summary, fault, hidden, linking } = known;
  const entry = entryOf(kind);
  const name = summary?.name ?? FAULTS[fault ?? "erased"].name;
  const binned = summary?.shelf === "bin";
  const secrets = linking.filter(
    (each) => isShadow(entryOf(each.kind)) || (each.kind === "record-notes" && each.line),
  );
  const face = (
    <>
      {entry && !fault ? <Glyph path={entry.glyph} /> : <Icon name="info" />}
      <span>
        <span>
          <b>{name}</b> {hidden && <small class="tag">Hidden</small>}{" "}
          {binned && <small class="tag">In the bin</small>}
        </span>
        <small>{fault ? FAULTS[fault].line : summary?.line}</small>
        {secrets.map((each) => (
          <small key={each.id} class="member-secret">
            <Icon name="lock" />
            <span class="unseen">Referee only: </span>
            {each.line}
          </small>
        ))}
      </span>
    </>
  );
  return (
    <li class={fault || binned ? "member absent" : "member"}>
      {fault === "erased" ? (
        <div class="member-face">{face}</div>
      ) : (
        <a class="member-face" {...recordLink({ hidden }, { id })}>
          {face}
        </a>
      )}
      {(editing || fault === "erased") && (
        <div class="member-acts">
          {role === "other" && entry?.role === "party" && !fault && (
            <button
              type="button"
              aria-label={`Move to the party: ${name}`}
              onClick={() => perform(setRole(id, "party"))}
            >
              Move to the party
            </button>
          )}
          <button type="button" aria-label={`Take out ${name}`} onClick={() => perform(removeMembers([id]))}>
            Take out
          </button>
        </div>
      )}
    </li>
  );
}
