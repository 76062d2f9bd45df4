// What a person sees of a workspace and can do to it. The console's page shows these values as they come.
import type { ErrorCode } from "./errors.js";
import type { Door, GateOutcome } from "./events.js";
import type { ChangedFile, Diagnostic, ToolResult } from "./result.js";
import type { Mode } from "./settings.js";

/** With this header, `/v1/events` says which parts of the workspace changed, and the console counts as open. */
export const CONSOLE_HEADER = "Devtools-Console";

/** Stands for the session of all calls that had none, such as those of the CLI. */
export const ONE_SHOT_SESSION = "one-shot";

export const WORKSPACE_PARTS = ["timeline", "questions", "rules", "todos", "commands"] as const;
export type WorkspacePart = (typeof WORKSPACE_PARTS)[number];

export interface WorkspaceEvent {
  type: "workspace";
  changed: WorkspacePart[];
}

export interface WorkspaceFacts {
  version: string;
  roots: readonly string[];
  mode: Mode;
}

interface EntryFacts {
  id: string;
  /** ISO 8601. */
  time: string;
  /** For what a sub-agent did, or the console took back: the session that it belongs to. */
  session: string;
  door?: Door;
}

export type FileName = Omit<ChangedFile, "hash">;

export interface ChangeEntry extends EntryFacts {
  kind: "change";
  number: number;
  tool: string;
  command?: string;
  by?: "console" | "sub-agent";
  /** The first few. */
  files: FileName[];
  total_files: number;
  verdict?: { check: "passed" | "failed" | "incomplete"; level?: string; errors: number };
  undone?: "all" | "part";
  /** Set if the change took something back. A `redo` took back an undo or a restore. */
  reverses?: { how: "undo" | "redo"; change_id: string } | { how: "restore"; checkpoint: string };
}

export interface CheckpointEntry extends EntryFacts {
  kind: "checkpoint";
  name: string;
  expired?: true;
}

export interface FailedCallEntry extends EntryFacts {
  kind: "call";
  tool: string;
  outcome: ErrorCode;
  decision: GateOutcome;
  /** The command, paths or host, and what went wrong. Known only if a console was open at the time. */
  subject?: string;
  message?: string;
}

export type TimelineEntry = ChangeEntry | CheckpointEntry | FailedCallEntry;

export interface TimelineQuery {
  session?: string;
  /** Text in a path, a command, or the name of a tool or checkpoint. */
  search?: string;
  /** The `next` of the page before. */
  before?: string;
  limit?: number;
}

export interface TimelinePage {
  /** Newest first. */
  entries: TimelineEntry[];
  next?: string;
  /** The ids of damaged records that were passed over. */
  damaged: string[];
}

export interface SessionSummary {
  id: string;
  door?: Door;
  /** Of its newest entry. */
  time: string;
  changes: number;
  failed_calls: number;
}

export interface ChangeDetail extends ChangeEntry {
  branch?: string;
  /** The first few of the check's. */
  diagnostics: Diagnostic[];
  /** What changed too, and could not be kept. */
  not_undoable: string[];
  /** The files that changed beside a job or another session's command, and so may hold somebody else's work. */
  doubtful: string[];
  can_undo: boolean;
  /** The undos and restores that took it back, in whole or in part. */
  undone_by: string[];
  /** The change to undo, to bring back this one and nothing else. */
  redo?: string;
}

export interface CheckpointDetail extends CheckpointEntry {
  /** How many changes the session has made since. */
  changes: number;
  not_undoable: string[];
  doubtful: string[];
}

/** Something that has a diff. */
export interface DiffSubject {
  kind: "changes" | "checkpoints" | "questions";
  id: string;
}

export interface FileSummary extends FileName {
  /** Differs whenever the file's diff does. */
  revision: string;
  /** The permissions keep its contents from being shown. */
  withheld?: true;
  /** Left out for a withheld or large file. */
  additions?: number;
  deletions?: number;
  binary?: true;
  /** It can be taken back by itself. */
  can_undo?: true;
  undone?: true;
  /** The change to undo, to bring back this file's part and nothing else. */
  redo?: string;
}

export interface FilesPage {
  files: FileSummary[];
  total: number;
  /** For a checkpoint: the id of the newest change that the diff holds. */
  through?: string;
  next_offset?: number;
}

export interface DiffHunk {
  old_start: number;
  new_start: number;
  /** Each starts with a space, `+`, `-` or `\`, as in a patch. */
  lines: string[];
}

export interface DiffPage {
  hunks: DiffHunk[];
  /** What the hunks do not show, such as a change of mode. */
  notes: string[];
  total_lines: number;
  next_offset?: number;
}

export interface Question {
  id: string;
  tool: string;
  reason: string;
  command?: string;
  /** Shown where there is neither a command nor a diff. */
  arguments?: string;
  has_diff: boolean;
  /** The call's directory, from which its command and paths start, if that is not the only root. */
  workspace?: string;
  /** What "always" would save. */
  rules: string[];
  time: string;
  /** Set while the call is waiting for the answer. */
  waits_until?: string;
}

export interface SavedRule {
  id: string;
  rule: string;
  workspace?: string;
}

export interface TodoItem {
  id: number;
  task: string;
  status: "pending" | "in_progress" | "completed";
  workspace?: string;
}

export interface CommandSummary {
  id: string;
  command: string;
  tool: string;
  time: string;
  /** Left out while it runs. */
  end?: { ended: "exit" | "timeout" | "cancelled" | "stopped"; exit_code: number | null; signal: string | null };
  last_line: string;
}

export interface CommandDetail extends CommandSummary {
  /** The end of both streams, without colour codes. */
  output: string;
  truncated: boolean;
}

/** The `data` of an undo or a restore that ended as a conflict. */
export interface ConflictData {
  /** The lines that clash, unless the file is withheld. */
  lines?: string;
  /** Later changes to the same files that still stand, newest first. */
  later_changes: string[];
}

/** One workspace, as every process that shares the state folder has left it. Bad ids throw `ToolError`. */
export interface WorkspaceConsole {
  facts(): WorkspaceFacts;
  timeline(query: TimelineQuery): Promise<TimelinePage>;
  /** The most recently active first. */
  sessions(): Promise<SessionSummary[]>;
  change(id: string): Promise<ChangeDetail>;
  checkpoint(id: string): Promise<CheckpointDetail>;
  files(subject: DiffSubject, offset: number): Promise<FilesPage>;
  diff(subject: DiffSubject, path: string, offset: number): Promise<DiffPage>;
  undo(id: string, path?: string): Promise<ToolResult>;
  /** With `through`, from the list of files, it is a conflict if the session has changed more since. */
  restore(id: string, through?: string): Promise<ToolResult>;
  /** Those whose calls are waiting first, then the newest. */
  questions(): Question[];
  rules(): Promise<SavedRule[]>;
  removeRule(id: string): Promise<SavedRule>;
  todos(): Promise<TodoItem[]>;
  /** Those of this process, newest first. */
  commands(): CommandSummary[];
  command(id: string): CommandDetail;
  /** Counts as an open console until the signal. The first event names every part. */
  watch(signal: AbortSignal): AsyncIterable<WorkspaceEvent>;
  close(): Promise<void>;
}
