import type { SendCardProps } from "../../../sheet/atTable";
import { shownSchema } from "../../../table/letters";
import { notice } from "../../../ui/notice";
import { useOnce } from "../../../ui/useOnce";
import type { Place, Table } from "../host/schema";
import { show } from "../host/seats";
import { hosts } from "../running";

/** Buttons that send a card to one seat, or to all the seats of a table. */
export function SendCard({ card: { title, rows }, onSent }: SendCardProps) {
  const once = useOnce();
  const tables = [...hosts.value.values()].flatMap(({ record, home }) => {
    const seats = (record.value.value as Table).seats.filter(({ role }) => role);
    const held = home.value;
    return held && !held.rules?.pair && seats.length
      ? { record, seats, name: held.kind.summarize(held.record.value.value).name }
      : [];
  });
  return tables.map(({ record, seats, name }) => {
    async function send(to: Place[], who: string) {
      const facts = rows.map(({ label, text }) => ({ label, text }));
      const card = shownSchema.safeParse({ at: Date.now(), title, facts }).data;
      if (!card) throw new Error("That is too much to send at once. Tick less of it.");
      const ids = to.map(({ id }) => id);
      await show(record, ids, card);
      onSent();
      notice.value = { text: `Sent to ${who}.` };
    }
    const button = (to: Place[], who: string, key?: string) => (
      <button key={key} type="button" disabled={!rows.length} onClick={() => once(() => send(to, who))}>
        Send to {who}
      </button>
    );
    return (
      <section key={record.id} class="stack" aria-label={`At the table: ${name}`}>
        <small class="soft">At the table: {name}</small>
        <div class="actions">
          {seats.length > 1 && button(seats, "everyone")}
          {seats.map((seat, at) => button([seat], seat.name || `player ${at + 1}`, seat.id))}
        </div>
      </section>
    );
  });
}
