/** More came out than was allowed. */
export class TooLargeError extends Error {}

const PIECE = 1024;

/** The stream is fed and read by hand: a Blob or a Response would wait behind whatever the page has to draw. */
async function pass(bytes: Uint8Array, through: GenericTransformStream, take: (chunk: Uint8Array) => void) {
  // A browser unpacks all of each piece it is given, so small pieces are what lets a cap stop it.
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(out) {
      out.enqueue(bytes.slice(at, at + PIECE));
      at += PIECE;
      if (at >= bytes.length) out.close();
    },
  });
  await pieces.pipeThrough(through).pipeTo(new WritableStream({ write: take }));
}

export async function gzip(text: string) {
  const packed: number[] = [];
  await pass(new TextEncoder().encode(text), new CompressionStream("gzip"), (chunk) => {
    for (const byte of chunk) packed.push(byte);
  });
  return Uint8Array.from(packed);
}

/** Takes what it unpacks from `budget`, and stops as soon as that runs out. */
export async function gunzip(bytes: Uint8Array, budget: { left: number }) {
  const decoder = new TextDecoder();
  let text = "";
  await pass(bytes, new DecompressionStream("gzip"), (chunk) => {
    budget.left -= chunk.length;
    if (budget.left < 0) throw new TooLargeError();
    text += decoder.decode(chunk, { stream: true });
  });
  return text + decoder.decode();
}
