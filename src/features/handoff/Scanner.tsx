import { useState } from "preact/hooks";
import { FileButton } from "../../ui/FileButton";
import { Note } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { Camera, type Reading } from "./Camera";

/** Reads a QR code by the camera, or from a picture. Each new try clears the problem. */
export function Scanner({ finds, onCode, onProblem }: Reading) {
  const [scanning, setScanning] = useState(false);
  function settle(said = "", camera = false) {
    onProblem(said);
    setScanning(camera);
  }
  function take(text: string) {
    settle();
    onCode(text);
  }
  function read(picture: Blob) {
    settle();
    import("../../transfer/qr")
      .then(({ scanPicture }) => scanPicture(picture))
      .then(onCode, (error) => onProblem(messageOf(error)));
  }
  return (
    <>
      {scanning && <Camera finds={finds} onCode={take} onProblem={settle} />}
      {!navigator.mediaDevices && (
        <Note>Browsers lend the camera only to HTTPS pages. Take a photo of the code and pick that.</Note>
      )}
      <div class="actions">
        {navigator.mediaDevices && (
          <button type="button" class="primary" onClick={() => settle("", !scanning)}>
            {scanning ? "Stop" : "Scan"}
          </button>
        )}
        <FileButton accept="image/*" onPick={read}>
          Pick a picture
        </FileButton>
      </div>
    </>
  );
}
