// The interfaces that the doors are written against. runtime/ implements them.
import type { Answer, Approver, PendingApproval } from "./effects.js";
import type { EventListener } from "./events.js";
import type { Middleware } from "./middleware.js";
import type { SessionTraits, ToolSession } from "./session.js";
import type { Settings } from "./settings.js";
import type { AnyTool, McpBehaviour } from "./tool.js";
import type { ToolFunction, TypedTools } from "./typed-tools.js";

interface CallerOptions extends Partial<SessionTraits> {
  approve?: Approver;
}

export interface RegistryOptions extends Partial<Settings>, CallerOptions {
  /** For an adapter: the options came from a command line, so errors and rules name them as flags. */
  fromFlags?: boolean;
}

/** What a session may set for itself. Its `permissions` add to the registry's, and its `tools` narrow them. */
export type SessionOptions = Partial<Omit<Settings, "profile" | "home" | "config">> & CallerOptions;

export interface SessionLimits {
  /** How many sessions of one kind may be open at once. 1,000 by default. */
  maxSessions?: number;
  /** The milliseconds after which a session that is not in use is closed. 30 minutes by default. */
  idleTimeout?: number;
}

/** Questions that calls left open, for a person to answer. */
export interface OpenQuestions {
  /** Newest first. */
  pending(): PendingApproval[];
  /**
   * After a yes, the same call with the same diff passes once, within ten minutes. After a no with a
   * reason it is refused once, with that reason. A call that waits for the answer goes on with it instead,
   * and the question then comes back with `waits_until`.
   */
  answer(id: string, answer: Answer): Promise<PendingApproval>;
}

/** All that a door needs of a session. */
export interface Session extends ToolSession {
  readonly id: string;
  /** Real, absolute paths. */
  readonly roots: readonly string[];
  /** As the user set them, before a workspace's own file tightens them. */
  readonly settings: Readonly<Settings>;
  readonly approvals: OpenQuestions;
  /** `call`, with a function for each tool whose arguments and data are typed. */
  readonly tools: TypedTools;
  /** The names of all tools that can be called, listed or not. */
  callable(): string[];
  /** Hears the events of this session and of those opened from it. Gives a function that stops listening. */
  on(name: "event", listener: EventListener): () => void;
  /**
   * Takes in the folders that a client announced. A `local` client's stand in for roots that the user did not name;
   * a `remote` client's can only narrow the server's. With none, the server's own hold again.
   */
  useClientRoots(folders: readonly string[], client: "local" | "remote"): void;
  /**
   * Throws if `tools` or a rule names a tool that does not exist: a misspelt deny rule would protect nothing.
   * Tools are registered after the settings are read, so the first list or call does this, unless it was done before.
   */
  checkToolNames(): void;
}

export type WithTool<Self, Tool extends AnyTool> = string extends Tool["definition"]["name"]
  ? Self
  : Self & { readonly tools: Record<Tool["definition"]["name"], ToolFunction<Tool>> };

/** The tools, and a first session of them. Closing it closes every session. */
export interface Registry extends Session {
  /** What the chosen profile asks of the MCP door. */
  readonly mcpHabits: McpBehaviour;
  /** Gives this registry. If the tool's name is a literal type, as from `defineTool`, its `tools` has it too. */
  register<Tool extends AnyTool>(tool: Tool): WithTool<this, Tool>;
  /** Wraps every later call of every session. The middleware that was added first is the outermost. */
  use(middleware: Middleware): this;
  session(options?: SessionOptions): Session;
}
