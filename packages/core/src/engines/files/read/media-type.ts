const SIGNATURES = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a.{0,20}[^ -~\s]/s,
  "image/webp": /^RIFF.{4}WEBPVP8/s,
  "application/pdf": /^\s*%PDF-\d/,
};

/** Most files match none, which one test then tells. */
const ANY = new RegExp(
  Object.values(SIGNATURES)
    .map(({ source }) => source)
    .join("|"),
  "s",
);

export type MediaType = keyof typeof SIGNATURES;
export type ImageType = Exclude<MediaType, "application/pdf">;

/** What a file is by its first bytes. Its name is no evidence. */
export function mediaType(bytes: Buffer): MediaType | undefined {
  const start = bytes.toString("latin1", 0, 32);
  if (!ANY.test(start)) return undefined;
  return (Object.keys(SIGNATURES) as MediaType[]).find((type) => SIGNATURES[type].test(start));
}
