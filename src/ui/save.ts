const KEEP_URL_MS = 60_000;

/** Share sheets take plain text, but not JSON. */
const asText = (blob: Blob, name: string) => ({
  files: [new File([blob], `${name.replace(/\.(json|txt)$/, "")}.txt`, { type: "text/plain" })],
});

export const canShareFiles = () => Boolean(navigator.canShare?.(asText(new Blob(["{}"]), "muster")));

/** A name that any file system takes, such as `muster-leonidas-1978-03-01.json`. */
export function fileName(subject: string) {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const words = subject.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${["muster", [...words.join("-")].slice(0, 40).join(""), day].filter(Boolean).join("-")}.json`;
}

/** Hands a file to the share sheet, or else downloads it. False if the user backed out. */
export async function saveFile(blob: Blob, name: string, share = true) {
  if (share && canShareFiles())
    try {
      await navigator.share(asText(blob, name));
      return true;
    } catch (error) {
      // Any other refusal, such as a file too large or a tap too long ago, still leaves the download.
      if (error instanceof Error && error.name === "AbortError") return false;
    }
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  return true;
}
