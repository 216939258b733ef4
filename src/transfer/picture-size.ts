type Size = [width: number, height: number];

/** The formats that keep their size in a box keep it this near the start. */
const HEAD_BYTES = 1 << 18;

function jpegSize(bytes: DataView): Size {
  for (let at = 2; ; ) {
    const marker = bytes.getUint8(at + 1);
    // Stray bytes and padding may come between segments.
    if (bytes.getUint8(at) !== 0xff || marker === 0xff || marker < 0xc0) at++;
    else if (marker >= 0xd0 && marker <= 0xd8) at += 2;
    else if (marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker))
      return [bytes.getUint16(at + 7), bytes.getUint16(at + 5)];
    else at += 2 + bytes.getUint16(at + 2);
  }
}

function webpSize(bytes: DataView, chunk: string): Size {
  const bits = (at: number, skip: number, count: number) => (bytes.getUint32(at, true) >>> skip) % 2 ** count;
  if (chunk === "VP8X") return [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1];
  if (chunk === "VP8L") return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
  return [bits(26, 0, 14), bits(26, 16, 14)];
}

function sizesIn(buffer: ArrayBuffer): Size[] {
  const bytes = new DataView(buffer);
  // In this encoding each byte is one character.
  const head = new TextDecoder("latin1").decode(buffer.slice(0, HEAD_BYTES));
  if (head.startsWith("\xff\xd8")) return [jpegSize(bytes)];
  if (head.startsWith("PNG", 1)) return [[bytes.getUint32(16), bytes.getUint32(20)]];
  if (head.startsWith("GIF8")) return [[bytes.getUint16(6, true), bytes.getUint16(8, true)]];
  if (head.startsWith("BM")) return [[bytes.getInt32(18, true), bytes.getInt32(22, true)]];
  if (head.startsWith("WEBP", 8)) return [webpSize(bytes, head.slice(12, 16))];
  if (!head.startsWith("ftyp", 4)) return [];
  // HEIC and AVIF give a size for the picture, and for each tile and thumbnail.
  return [...head.matchAll(/ispe\0{4}/g)].map(({ index }) => [
    bytes.getUint32(index + 8),
    bytes.getUint32(index + 12),
  ]);
}

/** How many pixels a picture's header declares, or 0 if it has none that is known. Nothing is decoded. */
export function pixelsIn(buffer: ArrayBuffer) {
  try {
    return Math.max(0, ...sizesIn(buffer).map(([width, height]) => Math.abs(width * height)));
  } catch {
    // The file ends inside its header.
    return 0;
  }
}
