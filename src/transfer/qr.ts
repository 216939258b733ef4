import encodeQR from "qr";
import decodeQR from "qr/decode.js";
import { pixelsIn } from "./picture-size";

/** The side of a QR code with its quiet zone, and its dark squares as an SVG path. */
export function drawQr(text: string) {
  // A screen has no smudges to correct, and fewer, larger squares scan from further off.
  const rows = encodeQR(text, "raw", { ecc: "low", border: 4 });
  const path = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return { side: rows.length, path };
}

/** The text of the QR code in an image, shrunk to at most `side` pixels, if one is found. */
export function scan(image: CanvasImageSource, size: [number, number], side: number, timeLimit: number) {
  const scale = Math.min(1, side / Math.max(...size));
  const [width = 1, height = 1] = size.map((length) => Math.ceil(length * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return undefined;
  try {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    return decodeQR(pen.getImageData(0, 0, width, height), { effort: Infinity, timeLimit });
  } catch {
    return undefined;
  } finally {
    // iOS frees a canvas late, and then refuses new ones.
    canvas.width = 0;
  }
}

/** A whole photo can outgrow a phone's canvas, and shrinking also smooths a screen's own pixels away. */
const SIDES = [1600, 4000, 900];

const MAX_MB = 50;
/** Enough for a 50-megapixel camera, whose pictures are a little over that. Decoding takes four bytes a pixel. */
const MAX_MEGAPIXELS = 52;

function refuseSize(limit: string): never {
  throw new Error(`This picture is over ${limit}. Crop it to the QR code, or pick a screenshot of it.`);
}

function refuseFormat(): never {
  throw new Error("This file is not a picture that this browser can open. A JPEG or PNG will do.");
}

/** A browser decodes a whole picture before it shrinks it, so the size is checked first. */
async function openPicture(file: Blob) {
  if (file.size > MAX_MB * 1e6) refuseSize(`${MAX_MB} MB`);
  const pixels = pixelsIn(await file.arrayBuffer());
  if (pixels > MAX_MEGAPIXELS * 1e6) refuseSize(`${MAX_MEGAPIXELS} megapixels`);
  return pixels ? createImageBitmap(file).catch(refuseFormat) : refuseFormat();
}

export async function scanPicture(file: Blob) {
  const picture = await openPicture(file);
  try {
    for (const side of SIDES) {
      const text = scan(picture, [picture.width, picture.height], side, 1000);
      if (text) return text;
    }
    throw new Error("No QR code was found in this picture. Take it closer, sharp and without glare.");
  } finally {
    picture.close();
  }
}
