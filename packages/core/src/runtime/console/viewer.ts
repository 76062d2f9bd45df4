import type { Place } from "../../contract/tool.js";
import { contains, placeAt } from "../../host/paths.js";
import { classifyLocation } from "../../policy/classify-path.js";
import { judge } from "../../policy/judge.js";
import { callDirectory } from "../pipeline/directory.js";
import type { ConsoleAccess } from "./access.js";

/** The workspace that a console shows, and what may be shown of it. */
export class Viewer {
  readonly home: string;
  readonly roots: readonly string[];
  readonly place: Place;
  readonly #firstRoot: string;

  constructor(private readonly access: Pick<ConsoleAccess, "settings" | "policy">) {
    this.home = access.settings.home;
    this.roots = access.policy.roots;
    this.#firstRoot = callDirectory(this.roots, undefined, this.roots[0]).workspace;
    this.place = placeAt(this.#firstRoot);
  }

  get inForce() {
    return this.access.policy.inForce(this.#firstRoot);
  }

  readonly covers = (path: string): boolean => this.roots.some((root) => contains(root, path));

  /** Names a workspace, unless it is the only root. */
  label(workspace: string): { workspace?: string } {
    return this.roots.length === 1 && workspace === this.#firstRoot ? {} : { workspace };
  }

  /** Says of a real path whether `view_diff` would show its contents, by the rules as they stand now. */
  readRights(): (path: string) => boolean {
    const { active, settings } = this.inForce;
    const context = { place: this.place, roots: this.roots, settings };
    return (path) => judge(classifyLocation("read", path, path, context), ["view_diff"], active).decision === "allow";
  }
}
