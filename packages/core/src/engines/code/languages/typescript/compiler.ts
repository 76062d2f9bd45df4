import { createRequire } from "node:module";
import type * as Common from "@ts-morph/common";
import type * as Morph from "ts-morph";

export type { Node as MorphNode, ts as TS } from "ts-morph";

// Not `import`: Node would first scan these 13 MB for their export names.
const load = createRequire(import.meta.url);

/** The TypeScript that ts-morph carries. A project's own copy is never loaded, since that would run its code. */
export const { ts, Node, createWrappedNode }: typeof Morph = load("ts-morph");

/** What ts-morph uses but does not pass on. */
export const { matchFiles, getLibFiles }: typeof Common = load("@ts-morph/common");

export const LIB_FOLDER = "/node_modules/typescript/lib";

/** The compiler's `lib.*.d.ts`, which exist only in memory. */
export const LIB_FILES = new Map(getLibFiles().map(({ fileName, text }) => [`${LIB_FOLDER}/${fileName}`, text]));
