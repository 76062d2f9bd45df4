import { resolve } from "node:path";
import type { TrackRequest } from "../../../changes/tracking/tracker.js";
import type { Effect, RunEffect } from "../../../contract/effects.js";
import { shorten } from "../../../contract/wording.js";
import { below, contains, isDirectory, isFile, linkLocation, realLocation } from "../../../host/paths.js";
import type { Repository } from "../../../host/repository.js";
import type { Act } from "../../../policy/act.js";
import { classify } from "../../../policy/classify.js";
import { WritingTool } from "../../../tools/writing-tool.js";
import type { Execution } from "../execution.js";

const MAX_COMMAND_SHOWN = 500;
const MAX_QUOTED_NAMES = 500;
const QUOTED_NAME = /(?<=["'`])[\p{L}\d_./@+ -]{1,200}(?=\\?["'`])/gu;
const PRUNES_OBJECTS = /\bgit\b.*\s(gc|prune|repack|maintenance|filter-branch|filter-repo)\b|\bgit-filter-repo\b/;

const startsProgram = (effect: Effect): effect is RunEffect => effect.kind === "run" && !effect.started;

/** What to track of a call, going by its effects. Undefined if it changes no file, or journals all by itself. */
export async function planTracking({ tool, effects, context }: Execution): Promise<TrackRequest | undefined> {
  const { roots, settings } = context;
  const actsOf = async (some: Effect[]) =>
    (await Promise.all(some.map((effect) => classify(effect, { place: context, roots, settings })))).flat();
  const inRoots = (path: string) => roots.some((root) => contains(root, path));
  const outermostRoots = roots.filter((root) => !roots.some((other) => other !== root && contains(other, root)));
  // A tool without `effects` counts as running a program. It is not tracked if its annotations say read-only.
  const runs = !tool.effects && tool.definition.annotations?.readOnly ? [] : effects.filter(startsProgram);
  const commandActs = settings.track_commands ? await actsOf(runs) : [];
  const takesWritePath = tool instanceof WritingTool || tool.aliasOf !== undefined;
  const declared = takesWritePath
    ? []
    : await actsOf(effects.filter(({ kind }) => kind === "write" || kind === "delete"));

  if (commandActs.some(({ kind, readOnly }) => kind === "run" && !readOnly)) {
    const changing = [...declared, ...commandActs.filter(({ kind }) => kind === "write" || kind === "delete")];
    const written = pathsOf(changing).filter(inRoots);
    const prunes = commandActs.some(({ commands = [] }) =>
      commands.some((each) => PRUNES_OBJECTS.test(each.slice(0, 500))),
    );
    return {
      command: shorten(runs.flatMap(({ command }) => command ?? []).join(" && ") || context.tool, MAX_COMMAND_SHOWN),
      scanned: outermostRoots,
      written: written.filter((path) => !isGitData(path, roots)),
      mentioned: [...pathsOf(commandActs.filter(({ guessed }) => guessed)), ...quotedFiles(runs, context.cwd)].filter(
        (path) => inRoots(path) && !isGitData(path, roots),
      ),
      isAtRisk: (repository) => prunes || written.some((path) => reachesObjects(path, repository)),
    };
  }
  // For a program that runs outside the roots, the gate is given its folder as written.
  const written = pathsOf(declared).filter((path) => runs.length === 0 || path !== context.cwd);
  if (written.length === 0) return undefined;
  const folders = written.filter(isDirectory);
  return {
    scanned: outermostRoots.filter((root) => folders.some((folder) => contains(root, folder))),
    written,
    mentioned: [],
    isAtRisk: (repository) => written.some((path) => reachesObjects(path, repository)),
  };
}

/** The files whose names stand in quotes in code that is run, as in `python -c "open('local.json', 'w')"`. */
function quotedFiles(runs: RunEffect[], cwd: string): string[] {
  const texts = runs.flatMap(({ command = "", stdin = "" }) => [command, stdin]);
  const names = new Set(texts.flatMap((text) => text.match(QUOTED_NAME) ?? []));
  const files = [...names].slice(0, MAX_QUOTED_NAMES).map((name) => resolve(cwd, name));
  return files.filter(isFile).map((file) => realLocation(file));
}

/** A write through a symlink changes its target, or replaces the link. */
function pathsOf(acts: Act[]): string[] {
  return [...new Set(acts.flatMap(({ paths = [] }) => paths.map((path) => linkLocation(path))))];
}

const isGitData = (path: string, roots: readonly string[]) =>
  roots.some((root) => contains(root, path) && below(root, path).split("/").includes(".git"));

function reachesObjects(path: string, { top, commonDir }: Repository): boolean {
  const objects = realLocation(`${commonDir}/objects`);
  return contains(path, top) || contains(path, objects) || contains(objects, path);
}
