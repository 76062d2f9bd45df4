import { createInterface } from "node:readline";
import type { ApprovalRequest } from "@devtools-kit/core";
import { shorten } from "@devtools-kit/core/doors";
import { defuse, highlight, type Paint, painterFor } from "./style.js";

const ANSWERS: Record<string, "once" | "always"> = { y: "once", yes: "once", a: "always", always: "always" };

export function formatQuestion(
  { tool, reason, command, diff, arguments: args }: ApprovalRequest,
  paint: Paint,
): string {
  const shown = [
    command && paint("cyan", `$ ${defuse(command)}`),
    diff && highlight(defuse(diff.trimEnd()), paint),
  ].filter(Boolean);
  const subject = shown.length > 0 ? shown.join("\n") : defuse(shorten(JSON.stringify(args), 2000));
  return `${subject}\n${paint("bold", tool)}: ${defuse(reason)}`;
}

/** Puts a question to the person at the terminal. Anything but a clear yes is a no; undefined if the input ends. */
export function askAtTerminal(request: ApprovalRequest): Promise<"no" | "once" | "always" | undefined> {
  const paint = painterFor(process.stderr);
  process.stderr.write(`${formatQuestion(request, paint)}\n${paint("yellow", "Allow?")} [y]es once, [a]lways, [N]o: `);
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
