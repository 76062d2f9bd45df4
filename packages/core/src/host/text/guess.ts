import { detect } from "chardet";

const GUESSED_BYTES = 65_536;

/** The likely name of an encoding that we do not read. Good for a message only: on short texts it is often wrong. */
export function guessEncoding(bytes: Buffer): string | undefined {
  const start = bytes.findIndex((byte) => byte >= 0x80);
  const guess = detect(bytes.subarray(start, start + GUESSED_BYTES));
  return guess && !/^(ASCII|UTF|ISO-8859-1$|windows-1252)/.test(guess) ? guess : undefined;
}
