import { placeAt } from "../../host/paths.js";
import { serveWorker } from "../../host/worker.js";
import type { ClassifyContext } from "../classify-path.js";
import { commandActs, type ShellEffect } from "./command-acts.js";
import { withinCpuTime } from "./time-box.js";

/** The parser is slow on contrived nesting. */
const TIME_LIMIT_MS = 2000;

const handlers = {
  acts: ({ effect, cwd, ...context }: { effect: ShellEffect; cwd: string } & Omit<ClassifyContext, "place">) =>
    withinCpuTime(TIME_LIMIT_MS, () => commandActs(effect, { ...context, place: placeAt(cwd) })),
};
export type CommandActsHandlers = typeof handlers;

serveWorker(handlers);
