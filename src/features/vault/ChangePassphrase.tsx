import { notice } from "../../ui/notice";
import { store } from "../storage";
import { Box, Form, NewPassphrase, newPassphrase, type Typed } from "./Form";

export function ChangePassphrase({ byCode, onDone }: { byCode: boolean; onDone?: () => void }) {
  async function change(typed: Typed) {
    await store.vault.changePassphrase(
      byCode ? { code: typed("code") } : { passphrase: typed("old") },
      newPassphrase(typed),
    );
    notice.value = { text: "The passphrase is changed. Your recovery code stays the same." };
    onDone?.();
  }
  return (
    <Form action="Set new passphrase" onSubmit={change}>
      {byCode ? (
        <Box key="code" label="Recovery code" name="code" plain />
      ) : (
        <Box key="old" label="Old passphrase" name="old" />
      )}
      <NewPassphrase label="New passphrase" />
    </Form>
  );
}
