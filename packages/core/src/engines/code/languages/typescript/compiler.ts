// The compiler of this worker: in a thread the built-in one, and in a process the project's own, named by its argument.
import { createRequire } from "node:module";
import { posix } from "node:path";
import { isMainThread } from "node:worker_threads";
import type * as Common from "@ts-morph/common";
import type * as Morph from "ts-morph";

export type { ts as TS } from "ts-morph";

const load = createRequire(import.meta.url);
const own = isMainThread ? process.argv[2] : undefined;

export const ts: typeof Morph.ts = own ? load(own) : load("ts-morph").ts;

export const MAJOR_VERSION = Number.parseInt(ts.version, 10);

/** Every version has it, and none declares it. */
export const { matchFiles } = ts as unknown as Pick<typeof Common, "matchFiles">;

export const LIB_FOLDER = own ? posix.dirname(own) : "/node_modules/typescript/lib";

const libFiles = own ? [] : (load("@ts-morph/common") as typeof Common).getLibFiles();

/** The built-in compiler's `lib.*.d.ts`, which exist only in memory. */
export const LIB_FILES = new Map(libFiles.map(({ fileName, text }) => [`${LIB_FOLDER}/${fileName}`, text]));
