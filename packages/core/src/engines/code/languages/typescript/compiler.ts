import { createRequire } from "node:module";
import type * as Common from "@ts-morph/common";

// Not `import`: Node would first scan these 12 MB for their export names.
const common: typeof Common = createRequire(import.meta.url)("@ts-morph/common");

/** The TypeScript that ts-morph carries. A project's own copy is never loaded, since that would run its code. */
export const { ts, matchFiles } = common;

export const LIB_FOLDER = "/node_modules/typescript/lib";

/** The compiler's `lib.*.d.ts`, which exist only in memory. */
export const LIB_FILES = new Map(common.getLibFiles().map(({ fileName, text }) => [`${LIB_FOLDER}/${fileName}`, text]));
