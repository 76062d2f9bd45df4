// Aider works on a copy, where it finds neither the project's ignore file nor the files that it is told to read.
import { readdirSync } from "node:fs";
import path from "node:path";
import ignore from "ignore";
import { ToolError } from "../../contract/errors.js";
import type { Place, ToolContext } from "../../contract/tool.js";
import { someOf } from "../../contract/wording.js";
import { below, contains, isDirectory, isFile, realLocation, textOrEmpty } from "../../host/paths.js";
import { findRepository } from "../git/repository.js";
import type { AiderSettings } from "./settings.js";

/** Decides which files may go to Aider's model. */
export class ShownFiles {
  readonly #top: string;
  readonly #rules = ignore();

  constructor(
    private readonly settings: AiderSettings,
    private readonly caller: Place & Pick<ToolContext, "warn" | "mayRead">,
  ) {
    this.#top = findRepository(caller.cwd)?.top ?? caller.cwd;
    for (const file of settings.ignoreFiles) this.#rules.add(textOrEmpty(file).replace(/^\ufeff/, ""));
  }

  refuseIgnored(files: string[]): void {
    const names = files.filter((file) => this.#isIgnored(file)).map((file) => this.caller.display(file));
    if (names.length === 0) return;
    const message = `.aiderignore keeps Aider from ${someOf(names)}. No file was changed.`;
    throw new ToolError("denied", message, "Leave it out of the request, or change it with file_edit.");
  }

  /** The files of the user's `read` setting. A relative name leads into the project, so the rules must allow reading it. */
  toRead(): string[] {
    const { caller } = this;
    const left: string[] = [];
    const files = this.settings.read.flatMap((name) => {
      const isUsersOwn = path.isAbsolute(name) || name.startsWith("~");
      const place = [caller.resolve(name), path.resolve(this.#top, name)].find(
        (each) => isFile(each) || isDirectory(each),
      );
      // One setting serves all projects, and not each has the file.
      if (!place && isUsersOwn) left.push(name);
      return (place ? filesAt(place) : []).filter((file) => {
        const isAllowed = !this.#isIgnored(file) && (isUsersOwn || caller.mayRead(file));
        if (!isAllowed) left.push(caller.display(file));
        return isAllowed;
      });
    });
    if (left.length > 0)
      caller.warn(`Missing or withheld, of the files that Aider's settings have it read: ${someOf(left)}.`);
    return files;
  }

  #isIgnored(file: string): boolean {
    return [file, realLocation(file)].some(
      (each) => each !== this.#top && contains(this.#top, each) && this.#rules.ignores(below(this.#top, each)),
    );
  }
}

function filesAt(place: string): string[] {
  if (!isDirectory(place)) return [place];
  return readdirSync(place, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(place, name))
    .filter(isFile);
}
