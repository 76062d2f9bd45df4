import type { Argument } from "./words.js";

/**
 * What a command does with a path. `look` sees a name but no contents. `guess` is an argument of unknown meaning,
 * taken for a read where it names something real. `move` takes the name away and keeps the contents. `pick` is a
 * secret that a search may find: it is read if the text goes on to read files that are known only when it runs.
 */
export type Use = "read" | "write" | "delete" | "move" | "look" | "guess" | "pick";

export interface NamedPath extends Argument {
  use: Use;
}

export const usedAs = (use: Use, args: readonly Argument[]): NamedPath[] => args.map((each) => ({ ...each, use }));
