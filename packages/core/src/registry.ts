import { Catalog, profileNamed } from "./catalog.js";
import type { Approver } from "./contract/effects.js";
import type { Door } from "./contract/session.js";
import type { Settings } from "./contract/settings.js";
import type { AnyTool, McpHabits } from "./contract/tool.js";
import { realLocation } from "./host/paths.js";
import { defaultRoots, namedRoots } from "./host/roots.js";
import { AuditLog } from "./pipeline/audit.js";
import { Services } from "./pipeline/services.js";
import { Approvals } from "./policy/approvals.js";
import { Session } from "./session.js";
import { readLayer, ruleSources } from "./settings/layer.js";
import { loadSettings } from "./settings/load.js";
import { DEFAULT_SETTINGS } from "./settings/table.js";

interface Attendance {
  approve?: Approver;
  /** For an adapter: the way in, as the audit log names it. */
  door?: Door;
  /** For an adapter: the session ends with its only call, so it can have no jobs. */
  oneShot?: boolean;
}

export type RegistryOptions = Partial<Settings> & Attendance;

/** What a session may set for itself. Its `permissions` add to the registry's. */
export type SessionOptions = Partial<Omit<Settings, "tools" | "profile" | "home" | "config">> & Attendance;

/** The tools, and a first session of them. */
export class Registry extends Session {
  /** What the chosen profile asks of the MCP door. */
  readonly mcpHabits: McpHabits;

  /** Throws `ToolError` if a setting or rule is broken. */
  constructor({ approve, door = "library", oneShot = false, ...options }: RegistryOptions = {}) {
    const { chosen, rules } = loadSettings(options, door === "library" ? "options" : "flags");
    const profile = profileNamed(chosen.profile);
    const settings: Settings = {
      ...DEFAULT_SETTINGS,
      ...profile?.defaults,
      ...chosen,
      config: realLocation(chosen.config),
    };
    const named = settings.roots?.length ? namedRoots(settings.roots) : undefined;
    super(
      {
        catalog: new Catalog(settings.tools, profile),
        approvals: new Approvals(settings.home),
        audit: new AuditLog(settings.home),
        services: new Services(),
        sessions: new Set(),
        callsInFlight: 0,
      },
      { settings, rules, roots: named ?? defaultRoots(), rootsAreNamed: named !== undefined, approve, door, oneShot },
    );
    this.mcpHabits = profile?.mcp ?? {};
    this.checkWorkspaces();
  }

  /** Questions that calls left open, for a person to answer. */
  get approvals(): Pick<Approvals, "pending" | "answer"> {
    return this.shared.approvals;
  }

  register(tool: AnyTool): this {
    this.shared.catalog.register(tool);
    return this;
  }

  session({
    approve = this.setup.approve,
    door = this.setup.door,
    oneShot = false,
    ...options
  }: SessionOptions = {}): Session {
    const own = readLayer(options, "session options");
    const named = own.roots?.length ? namedRoots(own.roots) : undefined;
    const { home, config, tools, profile } = this.settings;
    return this.open({
      ...this.setup,
      ...(named && { roots: named, rootsAreNamed: true }),
      settings: { ...this.settings, ...own, home, config, tools, profile },
      rules: [...ruleSources(own.permissions, "session options"), ...this.setup.rules],
      approve,
      door,
      oneShot,
    });
  }

  /** Closes every session too. */
  override async close(): Promise<void> {
    await Promise.all([super.close(), ...[...this.shared.sessions].map((session) => session.close())]);
    await this.shared.services.close();
  }
}

export function createRegistry(options?: RegistryOptions): Registry {
  return new Registry(options);
}
