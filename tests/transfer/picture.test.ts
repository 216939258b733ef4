import { afterEach, expect, test, vi } from "vitest";
import { pixelsIn } from "../../src/transfer/picture-size";
import { scanPicture } from "../../src/transfer/qr";

const big = (value, length) => Buffer.from(value.toString(16).padStart(2 * length, "0"), "hex");
const little = (value, length) => big(value, length).reverse();
const file = (...parts) =>
  new Blob(parts.map((part) => (typeof part === "string" ? Buffer.from(part, "latin1") : part)));
const gap = (length) => Buffer.alloc(length);
const webp = (chunk, ...rest) => file("RIFF", gap(4), "WEBP", chunk, gap(4), ...rest);
const ispe = (width, height) => ["ispe", gap(4), big(width, 4), big(height, 4)];
const frame = (width, height) => ["\xff\xc2\0\x11\x08", big(height, 2), big(width, 2)];

const HEADERS = {
  PNG: (w, h) => file("\x89PNG\r\n\x1a\n", big(13, 4), "IHDR", big(w, 4), big(h, 4)),
  "JPEG with a thumbnail": (w, h) => file("\xff\xd8\xff\xe1\0\x0b", ...frame(16, 12), "\xff", ...frame(w, h)),
  GIF: (w, h) => file("GIF89a", little(w, 2), little(h, 2)),
  "top-down BMP": (w, h) => file("BM", gap(16), little(w, 4), little(2 ** 32 - h, 4)),
  "lossy WebP": (w, h) => webp("VP8 ", gap(6), little(w, 2), little(h, 2)),
  "lossless WebP": (w, h) => webp("VP8L", "/", little(w - 1 + (h - 1) * 2 ** 14, 4)),
  "extended WebP": (w, h) => webp("VP8X", gap(4), little(w - 1, 3), little(h - 1, 3)),
  "tiled HEIC": (w, h) => file(big(24, 4), "ftypheic\x80\xff", ...ispe(512, 512), ...ispe(w, h)),
};

const decode = vi.fn(() => Promise.reject(new Error()));
vi.stubGlobal("createImageBitmap", decode);
afterEach(() => decode.mockClear());

test.each(Object.entries(HEADERS))("a 200-megapixel %s is refused undecoded", async (_name, header) => {
  expect(pixelsIn(await header(16320, 12240).arrayBuffer())).toBe(16320 * 12240);
  await expect(scanPicture(header(16320, 12240))).rejects.toThrow("over 52 megapixels");
  expect(decode).not.toHaveBeenCalled();
  await scanPicture(header(8192, 6144)).catch(() => {});
  expect(decode).toHaveBeenCalledOnce();
});

test("a file that is too long, or declares no size, is refused undecoded", async () => {
  await expect(scanPicture({ size: 50e6 + 1 })).rejects.toThrow("over 50 MB");
  for (const each of [file(), file("Some notes"), file("\xff\xd8\xff\xe1\0\0"), file("\x89PNG")])
    await expect(scanPicture(each)).rejects.toThrow("not a picture");
  expect(decode).not.toHaveBeenCalled();
});
