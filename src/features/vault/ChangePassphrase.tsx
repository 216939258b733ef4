import { notice } from "../../ui/notice";
import { Box, Form, NewPassphrase, newPassphrase, type Typed } from "./Form";
import { changePassphrase } from "./keys";

export function ChangePassphrase({ byCode, onDone }: { byCode: boolean; onDone?: () => void }) {
  async function change(typed: Typed) {
    await changePassphrase(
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
