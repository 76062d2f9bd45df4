import type { Registry } from "@devtools-kit/core";
import type { Flag, FlagValues } from "../argv.js";

export interface Invocation {
  registry: Registry;
  flags: FlagValues;
  /** The words after the command's name. */
  words: string[];
  /** Every command, for those that describe the others. */
  commands: Record<string, Command>;
}

export interface Command {
  /** What follows the name in help. Each word stands for one that the command may be given. */
  usage: string;
  about: string;
  flags?: Flag[];
  /** What its one word can be. */
  choices?: readonly string[];
  /** Runs before the registry is made. */
  prepare?(flags: FlagValues): void;
  /** `run` gives the exit code. */
  load(): Promise<{ run(invocation: Invocation): number | Promise<number> }>;
}
