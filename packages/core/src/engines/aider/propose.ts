import { existsSync, lstatSync } from "node:fs";
import path from "node:path";
import { Draft } from "../../changes/draft.js";
import { overwrite } from "../../changes/overwrite.js";
import { ToolError } from "../../contract/errors.js";
import type { Place, ToolContext } from "../../contract/tool.js";
import { someOf } from "../../contract/wording.js";
import { ancestors, below, contains, linkLocation } from "../../host/paths.js";
import { withLineEnding } from "../../host/text/line-ending.js";
import { readBytes, requireText } from "../../host/text/read-file.js";
import { gitEnvironment } from "../git/git.js";
import { findRepository } from "../git/repository.js";
import { type AiderOptions, defaultEditFormat } from "./options.js";
import { type AiderCaller, requireAider, runAider } from "./run-aider.js";
import { ScratchCopy } from "./scratch-copy.js";
import { commitsByDefault, loadSettings } from "./settings.js";
import { ShownFiles } from "./shown-files.js";
import { requireWholeEdit, wasApplied } from "./transcript.js";

/** At the top of its work tree, Aider would load these as its own settings. */
const SETTINGS_FILE = /^(\.env$|\.aider[^/]*$)|(^|\/)\.git(\/|$)/i;

export interface EditRequest {
  message: string;
  files: string[];
  options: AiderOptions;
}

/** What Aider would make of one file. */
export interface Proposal {
  path: string;
  /** The bytes that it started from. Undefined for a new file. */
  before?: Buffer;
  text: string;
}

export interface ProposedEdit {
  proposals: Proposal[];
  /** What the Aider settings say about committing. */
  autoCommits: boolean;
}

type Caller = AiderCaller & Place & Pick<ToolContext, "warn" | "mayRead">;

/** Has Aider make the edit on copies. It changes nothing in the workspace. */
export async function proposeEdit({ message, files, options }: EditRequest, caller: Caller): Promise<ProposedEdit> {
  if (!message.trim()) throw new ToolError("invalid_arguments", "message is blank.", "Say what should change.");
  const located = files.map((file) => linkLocation(caller.resolve(file)));
  const base = baseOf(located, caller.cwd);
  const originals = await readOriginals(located, base, caller);
  const settings = loadSettings(caller.cwd, gitEnvironment(caller.settings));
  const shown = new ShownFiles(settings, caller);
  shown.refuseIgnored(located);
  const program = requireAider(caller);
  if (settings.ignored.length > 0)
    caller.warn(`Not used, of the repository's Aider settings: ${someOf(settings.ignored)}.`);
  const { "auto-commits": _, ...chosen } = { ...settings.chosen, ...options.settings };
  const flags = { "edit-format": defaultEditFormat(chosen.model), ...chosen };

  const scratch = new ScratchCopy();
  try {
    scratch.fill(new Map([...originals].map(([name, { text }]) => [name, text])));
    const read = shown.toRead().filter((file) => !located.includes(file));
    const job = { program, message, files: [...originals.keys()], read, flags, userFiles: settings.userFiles };
    const transcript = await runAider(job, scratch, caller);
    // Aider makes an empty file for each new name that the model tries, also if that edit then fails.
    const isLeftover = (name: string, text: string) =>
      text === "" && !wasApplied(transcript, name) && !existsSync(path.join(base, name));
    const proposals = scratch
      .texts()
      .filter(([name, text]) => text !== originals.get(name)?.text && !isLeftover(name, text))
      .map(([name, text]) => ({ path: path.join(base, name), before: originals.get(name)?.before, text }));
    requireWholeEdit(transcript, proposals.length > 0);
    shown.refuseIgnored(proposals.map((proposal) => proposal.path));
    return { proposals, autoCommits: options.autoCommits ?? commitsByDefault(settings) };
  } finally {
    scratch.remove();
  }
}

/** Stages the proposals, each in its file's own encoding and line endings. */
export async function stageProposals(draft: Draft, proposals: Proposal[], place: Place): Promise<void> {
  for (const { path: file, before, text } of proposals) {
    if (!before && lstatSync(file, { throwIfNoEntry: false })) {
      const message = `The model rewrote ${place.display(file)} without having seen it. No file was changed.`;
      throw new ToolError("already_exists", message, "Add it to files, and try again.");
    }
    if (before && !draft.bytes(file)?.equals(before)) {
      const message = `${place.display(file)} changed while Aider was working, so its edit was not applied.`;
      throw new ToolError("conflict", message, "Make the call again.");
    }
    const rewritten = new Draft(place);
    await overwrite(rewritten, file, text);
    // Exact: Aider saw the file as it is now, even if the caller last read it earlier.
    draft.write(file, rewritten.bytes(file) as Buffer, { exact: true });
  }
}

/** The folder that the model's paths start from: the repository's top, as Aider would have it. */
function baseOf(files: string[], cwd: string): string {
  const top = findRepository(cwd)?.top ?? cwd;
  return [...ancestors(top)].find((folder) => files.every((file) => contains(folder, file))) ?? top;
}

/** Each file by its name from `base`, as plain UTF-8 with LF: Aider keeps nothing else. A missing one is empty. */
async function readOriginals(files: string[], base: string, place: Place) {
  const originals = new Map<string, Omit<Proposal, "path">>();
  for (const file of files) {
    const name = below(base, file);
    if (SETTINGS_FILE.test(name)) {
      const message = `Aider cannot be given ${place.display(file)}, which it would take for its own settings.`;
      throw new ToolError("unsupported", message, "Change that file with file_edit.");
    }
    const before = readBytes(file, place);
    const text = before ? withLineEnding((await requireText(before, file, place)).text, "\n") : "";
    originals.set(name, { before, text });
  }
  return originals;
}
