import { useState } from "preact/hooks";
import { Note } from "../../ui/Note";
import { store } from "../storage";
import { Form, NewPassphrase, newPassphrase } from "./Form";

const takeFocus = (heading: HTMLElement | null) => heading?.focus();

export function SetUp() {
  const [keys, setKeys] = useState<Awaited<ReturnType<typeof store.vault.prepare>>>();
  if (!keys)
    return (
      <Form
        key="choose"
        action="Set passphrase"
        onSubmit={async (typed) => setKeys(await store.vault.prepare(newPassphrase(typed)))}
      >
        <h2>Keep secrets from your players</h2>
        <p>Hidden records, notes and rolls are encrypted on this device, and open only for you.</p>
        <NewPassphrase label="Passphrase" />
      </Form>
    );
  return (
    <Form key="code" action="Continue" onSubmit={keys.finish}>
      <h2 tabIndex={-1} ref={takeFocus}>
        Your recovery code
      </h2>
      <p>Write it down, and keep it away from this device. It is shown only this once.</p>
      <code>{keys.code}</code>
      <Note>
        <b>If you lose both the passphrase and this code, your hidden records are gone for good.</b> Nobody
        can reset them.
      </Note>
    </Form>
  );
}
