const SIGNATURES = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a.{0,20}[^ -~\s]/s,
  "image/webp": /^RIFF.{4}WEBPVP8/s,
  "application/pdf": /^\s*%PDF-\d/,
};

export type MediaType = keyof typeof SIGNATURES;
export type ImageType = Exclude<MediaType, "application/pdf">;

/** A file's type by its first bytes. Its extension is not trusted. */
export function mediaType(bytes: Buffer): MediaType | undefined {
  const start = bytes.toString("latin1", 0, 32);
  return (Object.keys(SIGNATURES) as MediaType[]).find((type) => SIGNATURES[type].test(start));
}
