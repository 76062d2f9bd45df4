// With many images in a conversation, one vendor rejects every request that holds one over 2,000 pixels a side.
import { messageOf, ToolError } from "../../../contract/errors.js";
import { MEGABYTE } from "../../../contract/limits.js";
import type { Image } from "../../../contract/result.js";
import { checkImage, damagedImageError, type ImageSize, MAX_PIXELS, SHRINK_HINT } from "./image.js";
import { type ImageType, isImageType, mediaType } from "./media-type.js";

const MODEL_SIDE = 2000;
const MODEL_BYTES = MEGABYTE;
/** PNG keeps a screenshot's text sharp. The last step fits whatever the picture is. */
const STEPS: { side: number; quality?: number }[] = [
  { side: MODEL_SIDE },
  { side: MODEL_SIDE, quality: 85 },
  { side: MODEL_SIDE, quality: 60 },
  { side: 1000, quality: 60 },
];

export interface PreparedImage {
  image: Image;
  size: ImageSize;
  /** Says how the copy for a model differs. */
  note?: string;
}

/** Checks an image, and adds a copy for models if it is larger than their vendors accept. */
export async function prepareImage(bytes: Buffer, mime_type: ImageType, name: string): Promise<PreparedImage> {
  const isLight = ({ width, height }: ImageSize) =>
    Math.max(width, height) <= MODEL_SIDE && bytes.length <= MODEL_BYTES;
  const size = await checkImage(bytes, mime_type, name, isLight);
  const image = { mime_type, base64: bytes.toString("base64") };
  if (isLight(size)) return { image, size };
  const { data, info, frames } = await scale(bytes, mime_type, name);
  const shown = `${frames > 1 ? "its first frame" : "a copy"} of ${info.width}×${info.height}`;
  return {
    image: { ...image, for_model: { mime_type: `image/${info.format}`, base64: data.toString("base64") } },
    size,
    note: `${name} is ${size.width}×${size.height}; a model is shown ${shown}. To see detail, crop it first.`,
  };
}

/** For what any tool attaches. An image that cannot be scaled goes as it came. */
export async function withCopyForModel(image: Image, warn: (note: string) => void): Promise<Image> {
  if (image.for_model) return image;
  const bytes = Buffer.from(image.base64, "base64");
  const type = mediaType(bytes);
  const prepared = isImageType(type) ? await prepareImage(bytes, type, "The image").catch(() => {}) : undefined;
  if (!prepared?.note) return image;
  warn(prepared.note);
  return { ...image, for_model: prepared.image.for_model };
}

async function scale(bytes: Buffer, type: ImageType, name: string) {
  const { default: sharp } = await import("sharp").catch((error) => {
    const message = `${name} has to be scaled down, and sharp cannot be loaded: ${messageOf(error).split("\n")[0]}`;
    throw new ToolError("unavailable", message, SHRINK_HINT);
  });
  // Its cache would keep a server's pictures in memory.
  sharp.cache(false);
  const source = sharp(bytes, { failOn: "error", limitInputPixels: MAX_PIXELS, autoOrient: true });
  try {
    const { pages: frames = 1 } = await source.metadata();
    for (const { side, quality } of STEPS.slice(type === "image/jpeg" ? 1 : 0)) {
      const resized = source.clone().resize(side, side, { fit: "inside", withoutEnlargement: true });
      const encoded = quality ? resized.flatten({ background: "white" }).jpeg({ quality }) : resized.png();
      const { data, info } = await encoded.toBuffer({ resolveWithObject: true });
      if (data.length <= MODEL_BYTES) return { data, info, frames };
    }
  } catch {
    throw damagedImageError(name, type);
  }
  throw new ToolError("too_large", `${name} cannot be made small enough for a model.`, SHRINK_HINT);
}
