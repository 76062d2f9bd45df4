import path from "node:path";
import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import type { Settings } from "../../contract/settings.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { findRepository } from "../../engines/git/repository.js";
import type { IssueSummary } from "../../engines/radicle/read-issues.js";
import { textOrEmpty } from "../../host/paths.js";
import { findProgram } from "../../host/process/find-program.js";
import { shellQuote } from "../../host/process/quote.js";

export const issueIdArgument = z.string().min(1).describe("Its first 7 digits are enough.");
export const statusArgument = z.enum(["open", "closed", "solved"]);

export const STAYS_LOCAL = "The change is signed and stored locally. `rad sync` announces it to peers.";

export const shortId = (id: string): string => id.slice(0, 7);

/** As rad abbreviates a key. */
export const shortAuthor = (did: string): string => did.replace(/^did:key:(.{7}).*(.{7})$/, "$1…$2");

export function issueLine({ id, status, title, labels }: IssueSummary): string {
  return `${shortId(id)} ${status}: ${title}${labels.length > 0 ? ` [${labels.join(" ")}]` : ""}`;
}

export function issueOutput() {
  const text = z.string();
  return z.object({ id: text, title: text, status: statusArgument, labels: z.array(text), author: text });
}

/** The rad command that a tool stands for, so that a rule such as `Bash(rad issue *)` holds for the tool too. */
export const radIssueCommand = (...args: string[]): Effect[] => [
  { kind: "run", command: shellQuote(["rad", "issue", ...args]) },
];

export abstract class RadicleTool<Input, Output> extends BaseTool<Input, Output> {
  override available({ env }: Readonly<Settings>, roots: readonly string[]): boolean {
    return roots.some(hasRadRemote) && findProgram("rad", env) !== undefined;
  }

  /** Reading is the default. A tool that writes names its rad command. */
  override effects(_args: Input): Effect[] {
    return [{ kind: "read", path: "." }];
  }

  /** Each write builds on the identity's last signed state, so two at once could lose one. */
  override touches(_args: Input, { cwd }: ToolContext): string[] {
    return [findRepository(cwd)?.commonDir ?? cwd];
  }
}

function hasRadRemote(root: string): boolean {
  const repository = findRepository(root);
  return repository !== undefined && textOrEmpty(path.join(repository.commonDir, "config")).includes('[remote "rad"]');
}
