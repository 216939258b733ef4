import { FileButton } from "../../ui/FileButton";
import "../../ui/sending.css";
import "./handoff.css";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { invitationIn } from "../../table/finding";
import { findsCode, readCode } from "../../transfer/code";
import type { Arrival } from "../../transfer/plan";
import { Card } from "../../ui/Card";
import { Problem } from "../../ui/Note";
import { renameAddress } from "../../ui/navigation";
import { messageOf } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { ImportPreview } from "../backup";
import { DestinationContext } from "../storage";
import { Scanner } from "./Scanner";

export function Receive({ code }: { code: string }) {
  const [arrival, setArrival] = useState<Arrival>();
  const [problem, setProblem] = useState("");
  const [text, setText] = useState("");
  const destination = useContext(DestinationContext);

  async function take(found: string) {
    setProblem("");
    try {
      const invitation = invitationIn(found);
      if (invitation) return location.replace(`#/join/${invitation}`);
      setArrival(await readCode(found));
      setText("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  async function takeFile(file: Blob) {
    setProblem("");
    try {
      setArrival(await (await import("../../transfer/backup-read")).readBackup(file));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  useLayoutEffect(() => {
    if (!code) return;
    renameAddress("#/receive");
    take(code);
  }, [code]);

  return (
    <Screen title="Receive" aside line={destination && `Any record received here joins ${destination.name}.`}>
      {problem && <Problem>{problem}</Problem>}
      {arrival ? (
        <ImportPreview arrival={arrival} onClose={() => setArrival(undefined)} />
      ) : (
        <div class="columns">
          <Card title="From a QR code">
            <p class="soft">On the other phone, open the record’s menu and choose Send.</p>
            <Scanner
              finds={(text) => findsCode(text) || !!invitationIn(text)}
              onCode={take}
              onProblem={setProblem}
            />
          </Card>
          <Card title="From a message">
            <textarea
              class="handoff-text"
              aria-label="Code or link"
              placeholder="Paste a code or link. Words around it do no harm."
              spellcheck={false}
              value={text}
              onInput={(event) => {
                setText(event.currentTarget.value);
                if (event.inputType === "insertFromPaste") take(event.currentTarget.value);
              }}
            />
            <div class="actions">
              <button type="button" onClick={() => take(text)}>
                Read the code
              </button>
              {destination ? (
                <FileButton label="File to receive" onPick={takeFile}>
                  Open a file
                </FileButton>
              ) : (
                <a class="button" href="#/backup">
                  Open a file
                </a>
              )}
            </div>
          </Card>
        </div>
      )}
    </Screen>
  );
}
