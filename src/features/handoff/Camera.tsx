import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { findsCode } from "../../transfer/code";
import { isLoadFailure } from "../../ui/lazy";

export type Reading = {
  /** Whether a QR code is of the sort that is wanted. */
  finds?: (text: string) => boolean;
  onCode: (text: string) => void;
  onProblem: (text: string) => void;
};

const PROBLEMS: Record<string, string> = {
  NotAllowedError: "Muster is not allowed to use the camera. Allow it in the browser’s settings",
  NotFoundError: "This device has no camera. Paste the code",
};

/** The camera is on for as long as this is rendered. */
export function Camera({ finds = findsCode, onCode, onProblem }: Reading) {
  const video = useRef<HTMLVideoElement>(null);
  const [foreign, setForeign] = useState(false);
  useLayoutEffect(() => {
    let wanted = true;
    const opening = navigator.mediaDevices.getUserMedia({
      video: { facingMode: "environment", width: 1920 },
    });
    async function watch(view: HTMLVideoElement) {
      const [stream, { scan }] = await Promise.all([opening, import("../../transfer/qr")]);
      view.srcObject = stream;
      while (wanted) {
        if (!stream.active) throw new Error("The camera was turned off.");
        const text = view.videoWidth && scan(view, [view.videoWidth, view.videoHeight], 1920, 40);
        if (text && finds(text)) return onCode(text);
        if (text) setForeign(true);
        await new Promise((resume) => setTimeout(resume, 120));
      }
    }
    if (video.current)
      watch(video.current).catch((error) => {
        const advice = PROBLEMS[error.name] ?? "The camera is not answering. Try again";
        if (wanted) onProblem(isLoadFailure(error) ? error.message : `${advice}, or pick a picture.`);
      });
    return () => {
      wanted = false;
      // Permission may be granted after the user has left.
      opening.then(
        (stream) => {
          for (const track of stream.getTracks()) track.stop();
        },
        () => {},
      );
    };
  }, []);
  return (
    <>
      <video ref={video} class="handoff-camera" aria-label="Camera" autoPlay muted playsInline />
      <small role="status">
        {foreign ? "That QR code is not from Muster." : "Fill the frame with the QR code."}
      </small>
    </>
  );
}
