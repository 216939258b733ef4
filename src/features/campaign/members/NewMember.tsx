import { useState } from "preact/hooks";
import type { Role } from "../../../rules/campaign/schema";
import { MAX_NAME } from "../../../rules/fields";
import { Refusal } from "../../../rules/report";
import type { KindEntry } from "../../../sheet/game";
import type { OpenRecord } from "../../../store";
import { TextField } from "../../../ui/TextField";
import { useOnce } from "../../../ui/useOnce";
import { openRecord } from "../../storage";
import { makeMember } from "./arrivals";
import { WORDS } from "./words";

type Props = { own: OpenRecord; entry: KindEntry; role: Role; hidden: boolean; onMade: () => void };

/** The name comes first, so nothing is stored for a record that is given up, and no member is blank. */
export function NewMember({ own, entry, role, hidden, onMade }: Props) {
  const [name, setName] = useState("");
  const once = useOnce();
  async function make() {
    if (!name.trim()) throw new Refusal(`Give the ${WORDS[role].one} a name first.`);
    const value = { ...(await entry.load()).kind.create(), name: name.trim() };
    const made = await makeMember(own, { kind: entry.id, value, role, hidden });
    if (!made) return;
    onMade();
    openRecord(made.collection, made.id);
    // A new sheet opens under Edit.
    history.replaceState({ ...history.state, editing: true }, "");
  }
  return (
    <form
      class="new-member"
      onSubmit={(event) => {
        event.preventDefault();
        once(make);
      }}
    >
      <TextField label={`Name of a new ${WORDS[role].one}`} max={MAX_NAME} value={name} onChange={setName} />
      <button type="submit" class="primary">
        Make
      </button>
    </form>
  );
}
