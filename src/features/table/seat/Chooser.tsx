import { useState } from "preact/hooks";
import { RecordPicker } from "../../../sheet/RecordPicker";
import type { OpenRecord } from "../../../store";
import type { OwnerLetter } from "../../../table/letters";
import { Card } from "../../../ui/Card";
import { notice } from "../../../ui/notice";
import { TextField } from "../../../ui/TextField";
import { useLoaded } from "../../../ui/useLoaded";
import { useOnce } from "../../../ui/useOnce";
import { store } from "../../storage";
import { sheetFromCode } from "../guest/bringing";
import { bringSheet, goOn, sheetHeld, sitDown, takePrepared } from "../guest/joining";
import type { SeatValue } from "../guest/schema";

type Props = { seat: OpenRecord; letter: OwnerLetter; paired: boolean };

/** Who she is at this table. A seat that has a sheet waiting takes only that, or her own if this phone had it last. */
export function Chooser({ seat, letter: { takes, prepared, heldBy }, paired }: Props) {
  const once = useOnce();
  const [name, setName] = useState("");
  const [code, setCode] = useState("");
  const [picking, setPicking] = useState(false);
  const player = name.trim();
  const play = (sheet?: string) =>
    sheet ? bringSheet(store, seat, player, sheet) : sitDown(seat, { player, role: "plays" });
  async function bring(text: string) {
    // An earlier code's refusal must not follow her to the table.
    notice.value = undefined;
    await play(await sheetFromCode(store, text, takes ?? ""));
  }
  async function take() {
    await takePrepared(store, seat, player);
    if (paired) location.replace(`#/record/${(seat.value.peek() as SeatValue).sheet}`);
  }
  const button = (label: string, work: () => Promise<unknown>, primary?: boolean) => (
    <button type="button" class={primary ? "primary" : undefined} onClick={() => once(work)}>
      {label}
    </button>
  );
  const preparedName = (prepared?.value as { name?: unknown } | undefined)?.name;
  const { value: own } = useLoaded(() => sheetHeld(store, heldBy), [heldBy]);
  return (
    <>
      <TextField label="Your name" value={name} max={120} onChange={setName} />
      {prepared || heldBy ? (
        <div class="actions">
          {own && button(`Go on with your ${own.name}`, () => goOn(store, seat, player), true)}
          {prepared
            ? button(
                paired
                  ? "Take your side"
                  : `Take ${own ? "the referee’s copy" : preparedName || "the prepared character"}`,
                take,
                !own,
              )
            : !own && <p class="soft">The referee’s phone has yet to offer this seat’s character.</p>}
        </div>
      ) : (
        <div class="columns">
          {takes && (
            <Card title="Bring your character">
              {button("Pick from your library", async () => setPicking(true), true)}
              <TextField label="Or paste its share code" rows={2} value={code} max={1e6} onChange={setCode} />
              {code && button("Bring this character", () => bring(code))}
            </Card>
          )}
          {!paired && (
            <Card title={takes ? "Or come without one" : "Take a seat"}>
              <p class="soft">Play the figures that the referee gives you, or only watch.</p>
              <div class="actions">
                {button("Watch", () => sitDown(seat, { player, role: "watches" }))}
                {button("Play", () => play(), !takes)}
              </div>
            </Card>
          )}
        </div>
      )}
      {picking && takes && (
        <RecordPicker
          visibleOnly
          title="Bring your character"
          kind={takes}
          onPick={(_, { id }) => once(() => play(id))}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
