// The backends that run other programs: one for each language server, and cargo for the check of Rust.
import { posix } from "node:path";
import type { ToolContext } from "../../../../contract/tool.js";
import { contains } from "../../../../host/paths.js";
import { programEnvironment } from "../../../../host/process/environment.js";
import { findProgram } from "../../../../host/process/find-program.js";
import type { Backend, Target } from "../backend.js";
import { languageOf } from "../file-types.js";
import { locationOf } from "../sources.js";
import { treeSitter } from "../tree-sitter/backend.js";
import { type Assignment, type Found, findServer, mayRun } from "./find-server.js";
import type { Jobs } from "./jobs.js";
import { projectOf } from "./projects.js";
import type { ServerEntry } from "./servers/entry.js";
import { isSourceOf, serversOf } from "./servers/index.js";
import { rust } from "./servers/rust.js";

type Lookup = (path: string) => Promise<{ assignment?: Assignment; advice?: string }>;

/** Says, for one call, which program serves a file, or what the user can do about there being none. */
function lookUp(entry: ServerEntry, isCargo: boolean, context: ToolContext): Lookup {
  const found = new Map<string, Promise<Found>>();
  return async (path) => {
    if (!isSourceOf(entry, path) && !(isCargo && isCargoManifest(path))) return {};
    const { root } = locationOf(posix.dirname(path), context);
    const project = projectOf(entry, path, root);
    if (!contains(root, path) || (!project && entry.needsManifest)) return {};
    const folder = project ?? root;
    if (!found.has(folder)) found.set(folder, isCargo ? findCargo(context) : findServer(entry, folder, context));
    const { program, advice } = (await found.get(folder)) as Found;
    return program ? { assignment: { entry, program, folder, root, isCargo } } : { advice };
  };
}

const isCargoManifest = (path: string) => posix.basename(path) === "Cargo.toml";

async function findCargo(context: ToolContext): Promise<Found> {
  const program = findProgram("cargo", programEnvironment(context.settings));
  if (!program) return { advice: "put cargo on the PATH" };
  return (await mayRun(program, ["check"], context)) ? { program } : { advice: "allow the command cargo check" };
}

export function languageServers(context: ToolContext) {
  const jobsFor = async (assignment: Assignment): Promise<Jobs> =>
    new (await import("./jobs.js")).Jobs(assignment, context);
  const checkers: Lookup[] = [];

  /** What every such backend has. */
  function base(find: Lookup): Backend {
    return {
      handles: async (path) => (await find(path)).assignment !== undefined,
      warm({ path }) {
        // Whatever goes wrong here will again when it is needed, and is reported then.
        find(path)
          .then(async ({ assignment }) => assignment && (await jobsFor(assignment)).warm(path))
          .catch(() => {});
      },
    };
  }

  function checking(find: Lookup): Required<Pick<Backend, "check">> {
    checkers.push(find);
    return {
      async check(request, signal, soFar) {
        const parsable = request.edits.filter(({ path }) => languageOf(path));
        const syntax = treeSitter(context).check?.({ ...request, edits: parsable }, signal, soFar);
        if (request.level === "syntax") return syntax;
        // What stands if the program is slow, or fails.
        const fallback = syntax?.then((report) => report && soFar(report)).catch(() => {});
        const groups = new Map<string, { assignment: Assignment; edits: typeof request.edits }>();
        for (const edit of request.edits) {
          const assignment = (await find(edit.path)).assignment ?? (await find(edit.from ?? edit.path)).assignment;
          if (!assignment) continue;
          const edits = [...(groups.get(assignment.folder)?.edits ?? []), edit];
          groups.set(assignment.folder, { assignment, edits });
        }
        const { merged } = await import("./compare.js");
        const reports = [...groups.values()].map(async ({ assignment, edits }) =>
          (await jobsFor(assignment)).check({ ...request, edits }, signal),
        );
        return Promise.all(reports)
          .then(merged)
          .finally(() => fallback);
      },
    };
  }

  function backendsOf(entry: ServerEntry): Backend[] {
    const find = lookUp(entry, false, context);
    const findChecker = entry.language === rust.language ? lookUp(entry, true, context) : find;
    const jobsAt = async ({ path }: Pick<Target, "path">, lookup = find) => {
      const { assignment } = await lookup(path);
      return assignment && jobsFor(assignment);
    };
    // An ability is asked only for a file that the backend handles.
    const server = async (target: Pick<Target, "path">) => (await jobsAt(target)) as Jobs;
    const hasGrammar = entry.extensions.every((extension) => languageOf(`a${extension}`));
    const symbols: Backend = {
      ...base(find),
      ...(!hasGrammar && { parse: async (source, signal) => (await server(source)).parse(source, signal) }),
      definitions: async (target, signal) => (await server(target)).navigate("definitions", target, signal),
      references: async (target, signal) => (await server(target)).navigate("references", target, signal),
      implementations: async (target, signal) => (await server(target)).navigate("implementations", target, signal),
      type: async (target, signal) => (await server(target)).navigate("type", target, signal),
      async rename(target, signal) {
        const checker = findChecker === find ? undefined : await jobsAt(target, findChecker);
        return (await server(target)).rename(target, signal, checker);
      },
    };
    const checker: Backend = {
      ...base(findChecker),
      ...checking(findChecker),
      // A source that is renamed to something else is gone for its importers.
      alsoChecks: ({ path, from }) => from !== undefined && isSourceOf(entry, from) && !isSourceOf(entry, path),
    };
    return findChecker === find ? [{ ...symbols, ...checker }] : [checker, symbols];
  }

  const entries = serversOf(context.settings);
  return {
    backends: entries.flatMap(backendsOf),
    /** How to get this file's types checked. */
    checkAdvice: async (path: string) => firstAdvice(checkers, path),
    /** How to get exact answers about this file's symbols. */
    symbolAdvice: (path: string) =>
      firstAdvice(
        entries.map((entry) => lookUp(entry, false, context)),
        path,
      ),
  };
}

async function firstAdvice(lookups: Lookup[], path: string): Promise<string | undefined> {
  return (await Promise.all(lookups.map((find) => find(path)))).find(({ advice }) => advice)?.advice;
}
