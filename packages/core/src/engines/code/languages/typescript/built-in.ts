import { createRequire } from "node:module";
import type * as Morph from "ts-morph";

export type { Node as MorphNode } from "ts-morph";

/** The TypeScript that ts-morph carries. Not `import`: Node would first scan these 13 MB for their export names. */
export const { ts, Node, createWrappedNode }: typeof Morph = createRequire(import.meta.url)("ts-morph");
