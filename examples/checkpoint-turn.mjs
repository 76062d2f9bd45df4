// One turn of an agent that can be reviewed and taken back as a whole, whether it worked by edits or by commands.
//
//   node examples/checkpoint-turn.mjs 'npm test'
import { createRegistry } from "devtools-kit";

const registry = createRegistry();

/** Throws where a model would read the failure and try again. */
async function must(tool, args) {
  const result = await registry.call(tool, args);
  if (!result.success) throw new Error(result.text);
  return result.data;
}

/** Stands for your agent's turn. */
async function turn() {
  await must("file_write", { path: "NOTES.md", content: "Tried tabs.\n" });
  await must("shell_exec", { command: "echo 'indent_style = tab' >> .editorconfig" });
}

try {
  const { name } = await must("checkpoint", { action: "create" });
  await turn();
  console.log((await must("checkpoint", { action: "diff", name })).diff);

  const verdict = await registry.call("shell_exec", { command: process.argv[2] });
  if (!verdict.success) await must("checkpoint", { action: "restore", name });
  console.log(verdict.success ? "Kept." : "Rolled back.");
} finally {
  await registry.close();
}
