// The skill file, which teaches the CLI to an agent that has only a shell.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ToolError, type ToolResult } from "@devtools-kit/core";
import { digest, done, findProgram, replaceFile } from "@devtools-kit/core/doors";

/** Where most clients look. */
export const SHARED_SKILLS = ".agents/skills";

/** The last line of an installed copy. It tells one that may be replaced from one that the user has changed. */
const STAMP = /<!-- Installed by devtools setup: (\w+) -->\n?$/;

/** `folder` is the project's folder of skills. Without `write`, the result only shows the skill. */
export function setUpSkill(folder: string, write: boolean): ToolResult {
  const file = path.join(folder, "devtools/SKILL.md");
  const skill = withPlainEndings(readFileSync(new URL("../skills/devtools/SKILL.md", import.meta.url), "utf8"));
  if (write) install(file, skill);
  const text = write ? `Installed the skill in ${file}. Restart the client to load it.` : skill.trimEnd();
  const warnings = [
    !write && `This goes in ${file}. Add --write to install it.`,
    !findProgram("devtools") && "The skill runs `devtools`, which is not on the PATH: install the package globally.",
  ].filter((warning) => warning !== false);
  return { ...done({ file, written: write, skill }, text), warnings };
}

function install(file: string, skill: string): void {
  const old = existsSync(file) ? withPlainEndings(readFileSync(file, "utf8")) : "";
  const body = old.replace(STAMP, "");
  if (body !== "" && body !== skill && STAMP.exec(old)?.[1] !== digest(body)) {
    const message = `${file} is unchanged: it holds text that setup did not write.`;
    throw new ToolError("conflict", message, "Move it away and run this again, or leave out --write to see ours.");
  }
  mkdirSync(path.dirname(file), { recursive: true });
  replaceFile(file, `${skill}<!-- Installed by devtools setup: ${digest(skill)} -->\n`);
}

/** Git may have checked the file out with CRLF. */
const withPlainEndings = (text: string) => text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
