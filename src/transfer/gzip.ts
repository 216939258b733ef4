/** More came out than was allowed. */
export class TooLargeError extends Error {}

export async function gzip(text: string) {
  const packing = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(packing).arrayBuffer());
}

const PIECE = 1024;

/** Takes what it unpacks from `budget`, and stops as soon as that runs out. */
export async function gunzip(bytes: Uint8Array, budget: { left: number }) {
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      budget.left -= chunk.length;
      if (budget.left < 0) throw new TooLargeError();
      out.enqueue(chunk);
    },
  });
  // A browser unpacks all of each piece it is given, so small pieces are what lets the cap stop it.
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(out) {
      out.enqueue(bytes.slice(at, at + PIECE));
      at += PIECE;
      if (at >= bytes.length) out.close();
    },
  });
  return new Response(pieces.pipeThrough(new DecompressionStream("gzip")).pipeThrough(capped)).text();
}
