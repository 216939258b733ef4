import { useState } from "preact/hooks";
import { plural } from "../../rules/text";
import type { DataKey, Keyring } from "../../store";
import { openKeyring } from "../../store";
import type { Plan } from "../../transfer/plan";
import { lockedOut } from "../../transfer/plan";
import { Note } from "../../ui/Note";
import { useLoaded } from "../../ui/useLoaded";
import { store } from "../storage";
import { Box, canEncrypt, Form } from "../vault";

type Props = { plan: Plan; keyring?: Keyring; onKey: (key: DataKey) => void };

/** What becomes of the hidden records, and the passphrase that they wait for. */
export function Keys({ plan, keyring, onKey }: Props) {
  const [byCode, setByCode] = useState(false);
  const { value: isSetUp } = useLoaded(store.vault.isSetUp, []);
  const { state, count, present } = plan.encrypted;
  // The count could tell a player how many secrets there are, so only the referee is given it.
  const what =
    state === "needs-key" ? plural(count, "hidden record") : "Anything that needs the referee’s passphrase";
  const leftOut = (until: string) => (
    <Note>
      {present && !plan.locked
        ? "The hidden records are already here. To compare them,"
        : `${what} will be left out unless you`}{" "}
      {until}.
    </Note>
  );

  function wayIn() {
    if (!canEncrypt) return leftOut("open Muster at an https:// address");
    if (!isSetUp) return leftOut("first set a passphrase under Referee");
    if (state !== "needs-key" || !keyring)
      return (
        <Form
          key="mine"
          action="Unlock"
          onSubmit={(typed) => store.vault.unlock({ passphrase: typed("secret") })}
        >
          {leftOut("unlock this device")}
          <Box label="This device's passphrase" name="secret" />
        </Form>
      );
    const secret = byCode ? "recovery code" : "passphrase";
    const open = (text: string) =>
      openKeyring(keyring, byCode ? { code: text } : { passphrase: text }).then(onKey);
    return (
      <>
        <Form key={secret} action="Open the hidden records" onSubmit={(typed) => open(typed("secret"))}>
          {leftOut(`give the backup's ${secret}. From then on, this device's passphrase is the one to use`)}
          <Box label={`The backup's ${secret}`} name="secret" plain={byCode} />
        </Form>
        <button type="button" onClick={() => setByCode(!byCode)}>
          Use its {byCode ? "passphrase" : "recovery code"}
        </button>
      </>
    );
  }

  return (
    <>
      {state === "adopt" && count > 0 && (
        <p class="fate">
          <b>{plural(count, "hidden record")} to add</b>{" "}
          <small>Still encrypted. Unlock under Referee with the backup's passphrase.</small>
        </p>
      )}
      {(lockedOut(plan) || state.startsWith("needs")) && isSetUp !== undefined && (
        <div class="stack keys">{wayIn()}</div>
      )}
    </>
  );
}
