import type { PendingApproval } from "@devtools-kit/core";
import { done, refuseSelfApproval } from "@devtools-kit/core/doors";
import { textOf, usageError } from "../argv.js";
import { canAsk } from "../terminal/interactive.js";
import { printLine, printResult } from "../terminal/print.js";
import { askAtTerminal, formatQuestion } from "../terminal/question.js";
import { escapeControls, NO_COLORS } from "../terminal/style.js";
import type { Invocation } from "./command.js";

export async function run({ registry: { approvals }, flags, words: [id] }: Invocation): Promise<number> {
  refuseSelfApproval();
  const reason = textOf(flags.reason);
  const refuses = flags.refuse || reason !== undefined;
  if (flags.always && refuses) throw usageError("--always and --refuse contradict each other.", "Give one of them.");
  const yes = flags.always ? "always" : "once";
  const json = flags.json === true;
  if (id !== undefined) {
    const answer = refuses ? "no" : yes;
    const question = await approvals.answer(id, refuses ? { allow: false, reason } : answer);
    return printResult(done({ id, answer }, `${describe(question)}\n${outcome(question, answer)}`), json);
  }

  const pending = approvals.pending();
  if (json || pending.length === 0 || !canAsk()) {
    const listed = pending.map((each) => `${describe(each)}\nAnswer with: devtools approve ${each.request.id}`);
    return printResult(done({ pending }, listed.join("\n\n") || "No call is waiting for approval."), json);
  }
  for (const question of pending) {
    printLine(`In ${escapeControls(question.workspace)}:`, process.stderr);
    const said = await askAtTerminal(question.request);
    if (said === undefined) break;
    const answer = said === "once" ? yes : said;
    printLine(outcome(await approvals.answer(question.request.id, answer), answer));
  }
  return 0;
}

const describe = ({ request, workspace }: PendingApproval) =>
  `In ${escapeControls(workspace)}:\n${formatQuestion(request, NO_COLORS)}`;

function outcome({ rules, waits_until }: PendingApproval, answer: "no" | "once" | "always"): string {
  if (answer === "no") return "Refused.";
  if (answer === "once" && waits_until) return "Approved. The call goes on.";
  if (answer === "once") return "Approved. The same call will pass once, within ten minutes.";
  return `Approved, and saved for that workspace: ${escapeControls(rules.join(", "))}`;
}
