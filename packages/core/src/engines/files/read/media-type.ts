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

export const isImageType = (type: MediaType | undefined): type is ImageType => type?.startsWith("image/") === true;

/** Whether it is worth opening as a Word or Excel file. Of a large file, `bytes` may be only the start. */
export const mayBeOfficeFile = (bytes: Buffer, name: string): boolean =>
  bytes.toString("latin1", 0, 4) === "PK\x03\x04" &&
  (/\.(do[ct]|xl[st])[xm]$/i.test(name) || bytes.includes("word/document.xml") || bytes.includes("xl/workbook.xml"));

/** Office's formats before 2007, and any of its files that has a password. */
export const isOldOfficeFile = (bytes: Buffer, name: string): boolean =>
  bytes.toString("hex", 0, 4) === "d0cf11e0" && /\.(doc|xls)[xm]?$/i.test(name);
