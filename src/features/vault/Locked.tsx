import "./gate.css";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Note";
import { messageOf, notice } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { useLoaded } from "../../ui/useLoaded";
import { store, useStoreEvents } from "../storage";
import { ChangePassphrase } from "./ChangePassphrase";
import { Box, Form, type Typed } from "./Form";
import { canEncrypt, eraseHidden } from "./keys";
import { SetUp } from "./SetUp";

export const Locked = () => (
  <Screen title="Referee">
    <div class="card gate">
      <Icon name="lock" />
      {canEncrypt ? (
        <Entrance />
      ) : (
        <>
          <h2>Hidden records need HTTPS</h2>
          <Problem>
            Browsers offer encryption only in a secure context, and this address is not one. Muster never
            keeps secrets unencrypted.
          </Problem>
          <p>Open Muster at an https:// address, or on localhost. Ordinary sheets still work here.</p>
        </>
      )}
    </div>
  </Screen>
);

function Entrance() {
  const writes = useStoreEvents();
  const { value: isSetUp, error } = useLoaded(store.vault.isSetUp, [writes]);
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (isSetUp === undefined) return null;
  return isSetUp ? <WaysIn /> : <SetUp />;
}

async function erase(typed: Typed) {
  if (typed("word").trim().toUpperCase() !== "ERASE")
    throw new Error("Nothing was erased. Type ERASE to confirm.");
  await eraseHidden();
  notice.value = { text: "The hidden records are erased." };
}

function WaysIn() {
  const [step, setStep] = useState<"unlock" | "recover" | "erase">("unlock");
  const link = (label: string, next: typeof step) => (
    <button type="button" class="bare" onClick={() => setStep(next)}>
      {label}
    </button>
  );
  if (step === "recover")
    return (
      <>
        <h2>Recover your records</h2>
        <ChangePassphrase byCode />
        <div class="actions">
          {link("Cancel", "unlock")}
          {link("I have lost the code too", "erase")}
        </div>
      </>
    );
  if (step === "erase")
    return (
      <>
        <h2>Erase and start again</h2>
        <Form key={step} action="Erase all hidden records" danger onSubmit={erase}>
          <p>Every hidden record, note and secret roll goes for good. The records in the library stay.</p>
          <Box label="Type ERASE to confirm" name="word" plain />
        </Form>
        {link("Cancel", "unlock")}
      </>
    );
  return (
    <>
      <h2>Locked</h2>
      <Form
        key={step}
        action="Unlock"
        onSubmit={(typed) => store.vault.unlock({ passphrase: typed("passphrase") })}
      >
        <Box label="Passphrase" name="passphrase" />
      </Form>
      {link("Use the recovery code", "recover")}
    </>
  );
}
