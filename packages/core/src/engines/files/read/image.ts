// One image that a model's vendor rejects fails every later request of the conversation, so each is checked first.
import { promisify } from "node:util";
import { inflate } from "node:zlib";
import { ToolError } from "../../../contract/errors.js";
import { MEGABYTE } from "../../../contract/limits.js";
import type { ImageType } from "./media-type.js";

export const MAX_IMAGE_BYTES = 30 * MEGABYTE;
export const MAX_PIXELS = 100_000_000;
export const SHRINK_HINT = "Make a smaller copy with shell_exec, and read that.";

export interface ImageSize {
  width: number;
  height: number;
}

/** Each walks a file's structure to its end mark, and gives nothing or throws if it does not get there. */
const MEASURES: Record<ImageType, (bytes: Buffer) => ImageSize | undefined> = {
  "image/png": measurePng,
  "image/jpeg": measureJpeg,
  "image/gif": measureGif,
  "image/webp": measureWebp,
};

/** The size of a sound image. A PNG's pixels are unpacked only if it `isSentAsItIs`, since scaling does that too. */
export async function checkImage(
  bytes: Buffer,
  type: ImageType,
  name: string,
  isSentAsItIs: (size: ImageSize) => boolean,
): Promise<ImageSize> {
  const size = await (async () => MEASURES[type](bytes))().catch(() => undefined);
  if (!size?.width || !size.height) throw damagedImageError(name, type);
  if (size.width * size.height > MAX_PIXELS) {
    const message = `${name} is ${size.width}×${size.height}; the limit is ${MAX_PIXELS / 1e6} million pixels.`;
    throw new ToolError("too_large", message, SHRINK_HINT);
  }
  if (type === "image/png" && isSentAsItIs(size)) {
    // A pixel takes eight bytes at most, and a row a few more.
    const maxOutputLength = (size.width + 2) * 8 * size.height;
    await promisify(inflate)(Buffer.concat(pixelChunks(bytes)), { maxOutputLength }).catch(() => {
      throw damagedImageError(name, type);
    });
  }
  return size;
}

export const damagedImageError = (name: string, type: ImageType) =>
  new ToolError("binary_file", `${name} starts as ${type}, but is damaged or cut short.`, "Make or fetch it again.");

function measurePng(bytes: Buffer): ImageSize | undefined {
  if (bytes.toString("latin1", 12, 16) !== "IHDR" || pixelChunks(bytes).length === 0) return undefined;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function pixelChunks(bytes: Buffer): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = 8; bytes.toString("latin1", at + 4, at + 8) !== "IEND"; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (bytes.toString("latin1", at + 4, at + 8) === "IDAT") chunks.push(bytes.subarray(at + 8, end));
    at = end + 4;
  }
  return chunks;
}

function measureJpeg(bytes: Buffer): ImageSize | undefined {
  const [FILL, START_OF_SCAN, END] = [0xff, 0xda, Buffer.from([0xff, 0xd9])];
  let size: ImageSize | undefined;
  for (let at = 2; bytes[at] === 0xff; ) {
    const marker = bytes.readUInt8(at + 1);
    if (marker === START_OF_SCAN) return bytes.includes(END, at) ? size : undefined;
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) size = { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
    at += marker === FILL ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
}

function measureGif(bytes: Buffer): ImageSize | undefined {
  const [FRAME, EXTENSION, END] = [0x2c, 0x21, 0x3b];
  const paletteBytes = (flags: number) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  let hasFrame = false;
  for (let at = 13 + paletteBytes(bytes.readUInt8(10)); bytes[at] !== END; at++) {
    if (bytes[at] !== FRAME && bytes[at] !== EXTENSION) return undefined;
    hasFrame ||= bytes[at] === FRAME;
    at += bytes[at] === FRAME ? 11 + paletteBytes(bytes.readUInt8(at + 9)) : 2;
    while (bytes[at] !== 0) at += bytes.readUInt8(at) + 1;
  }
  return hasFrame ? { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) } : undefined;
}

function measureWebp(bytes: Buffer): ImageSize | undefined {
  if (bytes.readUInt32LE(4) + 8 > bytes.length) return undefined;
  const kind = bytes.toString("latin1", 12, 16);
  if (kind === "VP8X") return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
  if (kind === "VP8L" && bytes[20] === 0x2f) {
    const bits = bytes.readUInt32LE(21);
    return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
  }
  if (kind === "VP8 " && bytes.readUIntBE(23, 3) === 0x9d012a) {
    return { width: bytes.readUInt16LE(26) & 0x3fff, height: bytes.readUInt16LE(28) & 0x3fff };
  }
}
