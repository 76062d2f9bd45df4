import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";

export const INSTALL_COMMAND = "uv tool install --python 3.12 aider-chat";
export const INSTALL_HINT = `Ask the user to install it, for instance with \`${INSTALL_COMMAND}\`.`;

export const EDIT_FORMATS = ["diff", "diff-fenced", "udiff", "whole"] as const;
export type EditFormat = (typeof EDIT_FORMATS)[number];

/** No `//`: some providers take a URL for a model's name, and would send the key there. */
const MODEL_NAME = /^(?!.*\/\/)\w[\w.:@/+-]{0,199}$/;

/**
 * The settings that a caller or a repository may choose, and the values that each takes. It has to be an allow-list:
 * Aider takes any prefix of a flag, and many flags run a command, read a file or send the key elsewhere.
 */
export const SAFE_SETTINGS = new Map([
  ["model", MODEL_NAME],
  ["weak-model", MODEL_NAME],
  ["editor-model", MODEL_NAME],
  ["edit-format", new RegExp(`^(${EDIT_FORMATS.join("|")})$`)],
  ["reasoning-effort", /^\w{1,20}$/],
  ["thinking-tokens", /^\d+(\.\d+)?[kKmM]?$/],
  ["timeout", /^\d+(\.\d+)?$/],
  ["chat-language", /^\p{L}[\p{L} _-]{0,39}$/u],
]);

/** Switches that ask for what every run does anyway. */
const REDUNDANT_FLAGS =
  /^(yes|yes-always|no-(pretty|stream|check-update|analytics|gitignore|dirty-commits|auto-(lint|test)))$/;

export interface AiderOptions {
  /** By the flag's name, without its dashes. */
  settings: Record<string, string>;
  dryRun: boolean;
  autoCommits?: boolean;
}

/** Takes `--name=value`, and `--name value` as one word or two. */
export function parseOptions(given: readonly string[]): AiderOptions {
  const options: AiderOptions = { settings: {}, dryRun: false };
  const words = given.values();
  for (const word of words) {
    const [, name = "", attached] = /^--([\w-]+)(?:[= ](.*))?$/s.exec(word) ?? [];
    const allowed = SAFE_SETTINGS.get(name);
    if (allowed) {
      const value = attached ?? words.next().value ?? "";
      if (!allowed.test(value)) throw optionError(`--${name} does not take ${JSON.stringify(shorten(value, 80))}.`);
      options.settings[name] = value;
    } else if (word === "--dry-run") options.dryRun = true;
    else if (word === "--auto-commits" || word === "--no-auto-commits") options.autoCommits = word === "--auto-commits";
    else if (attached !== undefined || !REDUNDANT_FLAGS.test(name)) {
      throw optionError(`The option ${JSON.stringify(shorten(name ? `--${name}` : word, 80))} is not allowed.`);
    }
  }
  return options;
}

function optionError(message: string): ToolError {
  const names = [...SAFE_SETTINGS.keys()].map((name) => `--${name}=`).join(", ");
  const hint = `options takes ${names}, --dry-run and --no-auto-commits. Anything else goes in the user's ~/.aider.conf.yml.`;
  return new ToolError("invalid_arguments", message, hint);
}

export function defaultEditFormat(model = ""): EditFormat {
  if (/gemini/i.test(model)) return "diff-fenced";
  return /gpt/i.test(model) ? "udiff" : "diff";
}
