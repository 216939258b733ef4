import type { OnProgress } from "./plan";

const CHUNK = 1 << 20;

export class EncodingError extends Error {
  constructor() {
    super(
      "This backup's text is damaged, or was saved in an old encoding. Use the original, or save it as UTF-8.",
    );
  }
}

/** JSON begins with an ASCII character, so without a mark the zero byte tells UTF-16's order. */
async function encodingOf(blob: Blob) {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** A file's text, a piece at a time. Bytes that are not text throw if `fatal`, and otherwise read as U+FFFD. */
export async function* piecesOf(blob: Blob, fatal: boolean, onProgress?: OnProgress) {
  const decoder = new TextDecoder(await encodingOf(blob), { fatal });
  const decode = (bytes: ArrayBuffer) => {
    try {
      // The decoder is never flushed: a file that stops inside a character is cut off, which the reader says.
      return decoder.decode(bytes, { stream: true });
    } catch {
      throw new EncodingError();
    }
  };
  for (let at = 0; at < blob.size; at += CHUNK) {
    yield decode(await blob.slice(at, at + CHUNK).arrayBuffer());
    onProgress?.(Math.min(1, (at + CHUNK) / blob.size));
  }
}

export async function* linesOf(pieces: AsyncIterable<string>) {
  let rest = "";
  for await (const piece of pieces) {
    const lines = piece.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield lines;
  }
  yield [rest];
}

export async function textOf(pieces: AsyncIterable<string>) {
  let text = "";
  for await (const piece of pieces) text += piece;
  return text.trim();
}
