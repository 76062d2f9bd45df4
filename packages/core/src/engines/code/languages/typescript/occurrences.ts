import { isComponent } from "../file-types.js";
import type { TS } from "./compiler.js";
import { compiledOffsets, storeReaderOf, writtenOffset } from "./components/positions.js";
import { type FileOffset, nodeAt } from "./locate.js";

/** What a search of the compiler found, with its place in the written text. */
export type Occurrence<Found> = FileOffset & { found: Found; file: TS.SourceFile };

/** Runs one of the compiler's searches from a written place. Of what it finds in components, the written is kept. */
export function occurrences<Found extends TS.DocumentSpan>(
  origin: FileOffset,
  program: TS.Program,
  search: (path: string, offset: number) => readonly Found[] | undefined,
): Occurrence<Found>[] {
  const from = (path: string, offset: number, skipped: number): Occurrence<Found>[] =>
    (search(path, offset) ?? []).flatMap((found) => {
      const file = program.getSourceFile(found.fileName);
      if (!file) return [];
      const start = writtenOffset(file, found.textSpan.start);
      if (start !== undefined) return [{ path: file.fileName, start: start + skipped, found, file }];
      const reader = isComponent(file.fileName) ? storeReaderOf(nodeAt(file, found.textSpan.start)) : undefined;
      return reader === undefined ? [] : from(file.fileName, reader, "$".length);
    });
  const file = program.getSourceFile(origin.path);
  const [offset] = file ? compiledOffsets(file, origin.start) : [];
  return offset === undefined ? [] : from(origin.path, offset, 0);
}
