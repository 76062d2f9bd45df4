import type { PendingApproval } from "@devtools-kit/core";
import { refuseSelfApproval } from "@devtools-kit/core/doors";
import { usageError } from "../argv.js";
import { canAsk } from "../terminal/attend.js";
import { printLine } from "../terminal/print.js";
import { askAtTerminal, formatQuestion } from "../terminal/question.js";
import { defuse, painterFor } from "../terminal/style.js";
import type { Invocation } from "./table.js";

export async function run({ registry: { approvals }, flags, words: [id] }: Invocation): Promise<number> {
  refuseSelfApproval();
  if (flags.always && flags.refuse)
    throw usageError("--always and --refuse contradict each other.", "Give one of them.");
  const yes = flags.always ? "always" : "once";
  if (id !== undefined) {
    const answer = flags.refuse ? "no" : yes;
    const question = await approvals.answer(id, answer);
    printLine(
      flags.json
        ? JSON.stringify({ success: true, data: { id, answer } })
        : `${describe(question)}\n${outcome(question, answer)}`,
    );
    return 0;
  }

  const pending = approvals.pending();
  if (flags.json) printLine(JSON.stringify({ success: true, data: { pending } }));
  else if (pending.length === 0) printLine("No call is waiting for approval.");
  else if (!canAsk())
    printLine(
      pending.map((each) => `${describe(each)}\nAnswer with: devtools approve ${each.request.id}`).join("\n\n"),
    );
  else {
    for (const question of pending) {
      printLine(`In ${defuse(question.workspace)}:`, process.stderr);
      const said = await askAtTerminal(question.request);
      if (said === undefined) break;
      const answer = said === "once" ? yes : said;
      await approvals.answer(question.request.id, answer);
      printLine(outcome(question, answer));
    }
  }
  return 0;
}

const describe = ({ request, workspace }: PendingApproval) =>
  `In ${defuse(workspace)}:\n${formatQuestion(request, painterFor(process.stdout))}`;

function outcome({ rules }: PendingApproval, answer: "no" | "once" | "always"): string {
  if (answer === "no") return "Refused.";
  if (answer === "once") return "Approved. The same call will pass once, within ten minutes.";
  return `Approved, and saved for that workspace: ${defuse(rules.join(", "))}`;
}
