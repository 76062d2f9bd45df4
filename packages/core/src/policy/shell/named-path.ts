import type { Argument } from "./words.js";

/**
 * What a command does with a path. `look` sees a name but no contents. `guess` is an argument of unknown meaning,
 * taken for a read where it names something real. `move` takes the name away and keeps the contents.
 */
export type Use = "read" | "write" | "delete" | "move" | "look" | "guess";

export interface NamedPath extends Argument {
  use: Use;
}

export const usedAs = (use: Use, args: readonly Argument[]): NamedPath[] => args.map((each) => ({ ...each, use }));
