/**
 * The length of the UTF-8 sequence at `at`. Negative for an invalid one: the bytes that a decoder turns into a single
 * U+FFFD.
 */
export function utf8SequenceLength(bytes: Buffer, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return -1;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  for (let taken = 1; taken < length; taken++) {
    const byte = bytes[at + taken] ?? 0;
    if (byte < lowest || byte > highest) return -taken;
    lowest = 0x80;
    highest = 0xbf;
  }
  return length;
}
