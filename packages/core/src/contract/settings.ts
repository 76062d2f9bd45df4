/** From the strictest to the most lenient. */
export const MODES = ["read-only", "ask", "workspace", "full"] as const;
export type Mode = (typeof MODES)[number];

export interface Permissions {
  allow?: string[];
  ask?: string[];
  deny?: string[];
}

/** A language server of the user's choice. For a language that has one built in, every field is optional. */
export interface LanguageServerSetting {
  /** The program and its arguments. It must speak the protocol on standard input and output. */
  command?: string[];
  /** Such as `.zig`. */
  extensions?: string[];
  /** Sent as `initializationOptions`, and in answer to `workspace/configuration`. */
  options?: Record<string, unknown>;
  /** The most memory that it may use, in MB. */
  max_memory?: number;
}

/** Everything that a user can set. docs/settings.md describes each. */
export interface Settings {
  roots?: string[];
  mode: Mode;
  permissions?: Permissions;
  allowed_domains?: string[];
  sandbox: boolean;
  sandbox_network: boolean;
  track_commands: boolean;
  tools?: string[];
  profile?: string;
  check: "types" | "syntax" | "off";
  check_timeout: number;
  /** By language; `false` turns one off, or all. */
  language_servers?: false | Record<string, false | LanguageServerSetting>;
  max_output: number;
  max_wait: number;
  /** When given, the whole environment of commands. */
  env?: Record<string, string>;
  /** The state folder, as a real, absolute path. */
  home: string;
  /** The user's settings file, as an absolute path. It need not exist. */
  config: string;
  model?: string;
  model_url?: string;
  model_key?: string;
  search_provider?: "duckduckgo" | "searxng" | "brave";
  search_url?: string;
  search_key?: string;
  embedding_model?: string;
  embedding_weight: number;
}

/** A permission rule and where it was written. */
export interface RuleSource {
  decision: "allow" | "ask" | "deny";
  rule: string;
  origin: string;
}
