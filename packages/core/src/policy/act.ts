import type { Effect } from "../contract/effects.js";

/** A row of the mode table. */
export type Situation =
  "read" | "write" | "run" | "fetch" | "delete" | "destructive" | "guarded-read" | "guarded-write" | "forbidden";

/** One thing to be judged. An effect is one act, except a shell command, which is an act per command and path in it. */
export interface Act {
  kind: Effect["kind"];
  situation: Situation;
  /** Completes "It would …". */
  what: string;
  /** For a path: its real location, then the spelling that was used if that differs. */
  paths?: string[];
  /** For a command, and for a path that a command names: what an allow rule must match, then other spellings. */
  commands?: string[];
  /** The command is a whole script that could not be read. Only an exact allow rule matches it. */
  unreadable?: boolean;
  /** Nothing is known of what the command does, so every rule against a command or a path holds for it. */
  unexamined?: boolean;
  /** It is in another shell's language, so it asks while there is any rule against a command or a path. */
  foreign?: boolean;
  /** For a command: the whole text that it is part of is sure to change no file. */
  readOnly?: boolean;
  /** For a path: a command's argument of unknown meaning, which is judged as a read. */
  guessed?: boolean;
  host?: string;
}
