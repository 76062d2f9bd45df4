import type { ToolDefinition } from "./definition.js";
import type { Effect } from "./effects.js";
import type { EventListener, ToolEventDetail } from "./events.js";
import type { Image, Progress, ToolData } from "./result.js";
import type { SessionFacts, ToolSession } from "./session.js";
import type { RuleSource, Settings } from "./settings.js";
import type { ToolNames } from "./tool-names.js";

/** State that outlives a call, made on first use. The module that needs it declares it, and a tool names what it uses. */
export interface Service<T> {
  scope: "session" | "registry";
  create(settings: Readonly<Settings>): T;
  close?(instance: T): void | Promise<void>;
}

/** What a planned call would do. */
export interface Preview {
  effects: Effect[];
  diff?: string;
}

/** Turns the caller's paths into the machine's, and back. */
export interface Place {
  /** The call's directory: real and absolute. */
  readonly cwd: string;
  /** An absolute path, with `~` expanded. Symlinks are not followed. */
  resolve(path: string): string;
  /** A path for a result: relative to `cwd` with `/`, or absolute when outside it. */
  display(path: string): string;
}

export interface ToolContext extends Place {
  readonly roots: readonly string[];
  /** The root that holds `cwd`, else the first one: the key of what is kept per workspace. */
  readonly workspace: string;
  readonly settings: Readonly<Settings>;
  readonly session: SessionFacts;
  /** The name that the tool was called by. */
  readonly tool: string;
  /** Characters that `render` may use. A tool that pages stops here. */
  readonly budget: number;
  readonly signal: AbortSignal;
  progress(progress: Progress): void;
  /** Announces something to the listeners of `registry.on`. It can be called after the call has ended. */
  emit(event: ToolEventDetail): void;
  warn(message: string): void;
  attach(image: Image): void;
  /** Puts effects that were learnt during the call to the gate. Throws unless they are allowed or approved. */
  authorize(preview: Preview): Promise<void>;
  /** For the details of what was already authorized as a whole. Throws if one is denied, and asks nobody. */
  refuseDenied(effects: Effect[]): Promise<void>;
  /** Whether the policy allows these without asking. For what a tool can do without, such as a language server. */
  allows(effects: Effect[]): Promise<boolean>;
  /** Whether a file's contents may be shown without asking. `link: false` (it is no symlink) saves a system call. */
  mayRead(path: string, options?: { link?: boolean }): boolean;
  /** The milliseconds that the call has waited for answers in the console. They count towards `max_wait`. */
  timeAtConsole(): number;
  /** The permission rules in force. */
  rules(): RuleSource[];
  use<T>(service: Service<T>): T;
  /** A new session with this one's tools, less `without`, and its policy, approver and directory. The caller closes it. */
  fork(options?: { without?: string[]; onEvent?: EventListener }): ToolSession;
}

/** A tool needs a `definition` and `execute`. The registry does the rest: checking, permission, wording, doors. */
export abstract class BaseTool<Input = ToolData, Output = unknown> {
  abstract readonly definition: ToolDefinition;

  /** The tool that this one is another name for. It can be called where that one can, and obeys its rules. */
  readonly aliasOf?: string;

  /** Lifts `max_output` for this tool. */
  readonly unbudgeted?: boolean;

  /** The tool itself answers within `max_wait`, so the session never makes a job of its call. */
  readonly keepsToMaxWait?: boolean;

  /** Returns data for programs. A string becomes `text` and `data.output`. Throw `ToolError` to fail. */
  abstract execute(args: Input, context: ToolContext): Output | Promise<Output>;

  /** What the call would do. Without this the tool counts as running a command. */
  effects?(args: Input, context: ToolContext): Effect[] | Promise<Effect[]>;

  /**
   * For a tool that learns its effects by planning: what it would do, without doing it. Nobody is asked before such
   * a tool runs, so that one question can show the diff: its `execute` must call `context.authorize` itself.
   */
  preview?(args: Input, context: ToolContext): Promise<Preview>;

  /** The files or folders that the call may change. A session runs calls whose paths overlap in call order. */
  touches?(args: Input, context: ToolContext): string[];

  /** Makes the text that a model reads. Without this it is the data as JSON. */
  render?(data: Output, args: Input, context: ToolContext): string;

  /** The expected duration in milliseconds. */
  estimate?(args: Input, context: ToolContext): number;

  /** Whether the tool can work here. If not, it is left out of the default list. Must be quick. */
  available?(settings: Readonly<Settings>, roots: readonly string[]): boolean;
}

/** A tool of any arguments and data, as the registry holds them. */
// biome-ignore lint/suspicious/noExplicitAny: the pipeline checks arguments against the tool's own schema
export type AnyTool = BaseTool<any, any>;

/** Tools that a user hands to a door. */
export type CustomTools = BaseTool<never>[];

/** Another server's tools and behaviour. While it is chosen, just its tools are listed. */
export interface Profile {
  tools: AnyTool[];
  /** Settings that hold unless the user sets them. */
  defaults?: Partial<Settings>;
  /** How the hints of these tools name ours, which are not listed. */
  toolNames?: ToolNames;
  /** Show `repo_path` in schemas even with one root. */
  showsRepoPath?: boolean;
  mcp?: McpBehaviour;
}

export interface McpBehaviour {
  serverName?: string;
  /** The JSON-RPC error code for an unknown tool. */
  unknownToolCode?: number;
  /** When set, bad arguments are a JSON-RPC error with this code, not a result. */
  invalidArgumentsCode?: number;
}
