import { createInterface } from "node:readline";
import type { ApprovalRequest } from "@devtools-kit/core";
import { shorten } from "@devtools-kit/core/doors";
import { type Colors, colorsFor, escapeControls, highlight } from "./style.js";

const ANSWERS: Record<string, "once" | "always"> = { y: "once", yes: "once", a: "always", always: "always" };

export function formatQuestion(
  { tool, reason, command, diff, arguments: args }: ApprovalRequest,
  colors: Colors,
): string {
  const shown = [
    command && colors.cyan(`$ ${escapeControls(command)}`),
    diff && highlight(escapeControls(diff.trimEnd()), colors),
  ].filter(Boolean);
  const subject = shown.length > 0 ? shown.join("\n") : escapeControls(shorten(JSON.stringify(args), 2000));
  return `${subject}\n${colors.bold(tool)}: ${escapeControls(reason)}`;
}

/** Puts a question to the person at the terminal. Anything but a clear yes is a no; undefined if the input ends. */
export function askAtTerminal(request: ApprovalRequest): Promise<"no" | "once" | "always" | undefined> {
  const colors = colorsFor(process.stderr);
  process.stderr.write(`${formatQuestion(request, colors)}\n${colors.yellow("Allow?")} [y]es once, [a]lways, [N]o: `);
  // The terminal's own line editing stays on, and with it Ctrl-C.
  const lines = createInterface({ input: process.stdin, terminal: false });
  return new Promise((resolve) => {
    lines.once("close", () => resolve(undefined));
    lines.once("line", (line) => {
      const word = line.trim().toLowerCase();
      resolve(Object.hasOwn(ANSWERS, word) ? ANSWERS[word] : "no");
      lines.close();
    });
  });
}
