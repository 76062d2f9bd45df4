import { DOOR_DEFAULTS } from "../compat/door-defaults.js";
import { ToolError } from "../contract/errors.js";
import type { Middleware } from "../contract/middleware.js";
import type { Registry, RegistryOptions, Session, SessionOptions, WithTool } from "../contract/registry.js";
import type { SessionTraits } from "../contract/session.js";
import type { Settings } from "../contract/settings.js";
import type { AnyTool, McpBehaviour } from "../contract/tool.js";
import { refuseIfBundled } from "../host/installation.js";
import { realLocation } from "../host/paths.js";
import { defaultRoots, namedRoots } from "../host/roots.js";
import { Approvals } from "../policy/approvals.js";
import { readLayer, ruleSources } from "../settings/layer.js";
import { loadSettings } from "../settings/load.js";
import { DEFAULT_SETTINGS } from "../settings/table.js";
import { auditLog } from "./audit.js";
import { Catalog, profileNamed } from "./catalog.js";
import { Services } from "./services.js";
import { LocalSession } from "./session.js";

/** Separates what describes the caller from the settings. A session keeps the traits of the door that it keeps. */
function splitOptions(options: RegistryOptions, inherited?: SessionTraits) {
  const door = options.door ?? inherited?.door ?? "library";
  const defaults: RegistryOptions = (options.door ? undefined : inherited) ?? DOOR_DEFAULTS[door] ?? {};
  const {
    approve,
    door: _,
    oneShot = false,
    clientTimesOut = defaults.clientTimesOut ?? false,
    textOnly = defaults.textOnly ?? false,
    endsProcess = defaults.endsProcess ?? false,
    hasCli = inherited?.hasCli ?? defaults.hasCli ?? false,
    fromFlags = defaults.fromFlags,
    ...settings
  } = options;
  return { approve, fromFlags, settings, traits: { door, oneShot, clientTimesOut, textOnly, endsProcess, hasCli } };
}

const REGISTRY_SETTINGS = ["home", "config", "profile"] as const;

class LocalRegistry extends LocalSession implements Registry {
  readonly mcpHabits: McpBehaviour;

  constructor(options: RegistryOptions) {
    const { approve, fromFlags, traits, settings: given } = splitOptions(options);
    const { chosen, rules } = loadSettings(given, fromFlags ? "flags" : "options");
    const profile = profileNamed(chosen.profile);
    const settings: Settings = {
      ...DEFAULT_SETTINGS,
      ...profile?.defaults,
      ...chosen,
      config: realLocation(chosen.config),
    };
    const named = settings.roots?.length ? namedRoots(settings.roots) : undefined;
    const catalog = new Catalog(settings.tools, profile);
    super(
      {
        approvals: new Approvals(settings.home),
        middleware: [],
        services: new Services(),
        sessions: new Set(),
        callsInFlight: 0,
      },
      { catalog, settings, rules, roots: named ?? defaultRoots(), rootsAreNamed: named !== undefined, approve, traits },
    );
    this.mcpHabits = profile?.mcp ?? {};
    this.checkWorkspaces();
    this.on("event", auditLog(settings.home));
  }

  register<Tool extends AnyTool>(tool: Tool): WithTool<this, Tool> {
    this.setup.catalog.register(tool);
    return this as WithTool<this, Tool>;
  }

  use(middleware: Middleware): this {
    if (typeof middleware !== "function") {
      throw new ToolError(
        "invalid_arguments",
        "A middleware must be a function.",
        "Pass async (call, next) => next().",
      );
    }
    this.shared.middleware.push(middleware);
    return this;
  }

  session(options: SessionOptions = {}): Session {
    const { approve = this.setup.approve, traits, settings: given } = splitOptions(options, this.setup.traits);
    const { tools: only, ...own } = readLayer(given, "session options");
    for (const name of only ?? []) this.setup.catalog.requireKnown(name, "session options", { orToolset: true });
    const fixed = REGISTRY_SETTINGS.find((name) => own[name] !== undefined && own[name] !== this.settings[name]);
    if (fixed) {
      throw new ToolError("invalid_arguments", `A session cannot set ${fixed}.`, "Pass it to createRegistry.");
    }
    const named = own.roots?.length ? namedRoots(own.roots) : undefined;
    return this.open({
      ...this.setup,
      ...(named && { roots: named, rootsAreNamed: true }),
      settings: { ...this.settings, ...own },
      only,
      rules: [...ruleSources(own.permissions, "session options"), ...this.setup.rules],
      approve,
      traits,
    });
  }

  override async close(): Promise<void> {
    await Promise.all([super.close(), ...[...this.shared.sessions].map((session) => session.close())]);
    await this.shared.services.close();
  }
}

/** Throws `ToolError` if a setting or rule is broken. */
export function createRegistry(options: RegistryOptions = {}): Registry {
  refuseIfBundled();
  return new LocalRegistry(options);
}
