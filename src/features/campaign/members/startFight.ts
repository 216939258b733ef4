import { formatDate } from "../../../rules/campaign/calendar";
import { Refusal } from "../../../rules/report";
import type { Records } from "../../../sheet/records";
import { showProblem } from "../../../ui/notice";
import type { Running } from "../useCampaign";
import { makeMember } from "./arrivals";

const starting = new Set<string>();

/**
 * Makes the game's fight from the living party, as a member, and opens it. Hidden people are left out unless the
 * fight is hidden: because the campaign is, or because `hidden` asks for it. A problem is shown, never thrown.
 */
export async function startFight(
  { company: { own, game }, party, whole }: Running,
  records: Pick<Records, "open">,
  { hidden = false } = {},
) {
  if (starting.has(own.id)) return;
  starting.add(own.id);
  try {
    if (!game?.fight) throw new Refusal("This campaign's game has no fights.");
    const people = party.flatMap((person) => {
      if (!person.row || person.binned || person.row.state === "dead") return [];
      const { id, value, record } = person;
      const comes = person.game.kind === game.kind && (hidden || own.hidden || !record.hidden);
      return comes ? [{ id, value, hidden: record.hidden }] : [];
    });
    const value = { ...(await game.fight.start(people)), name: `Fight on ${formatDate(whole)}` };
    const made = await makeMember(own, { kind: game.fight.kind, value, role: "fight", hidden });
    if (made) await records.open(made.id);
  } catch (error) {
    showProblem(error);
  } finally {
    starting.delete(own.id);
  }
}
