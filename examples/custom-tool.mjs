// A tool of your own. Declaring its effects puts it under the same permissions as the built-in ones.
//
//   node examples/custom-tool.mjs README.md
import { readFile } from "node:fs/promises";
import { BaseTool, createRegistry } from "devtools-kit";

class WordCount extends BaseTool {
  definition = {
    name: "word_count",
    description: "Count the words of a file. Use it to judge a file's size before reading it.",
    parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
    annotations: { readOnly: true, openWorld: false },
  };

  effects({ path }) {
    return [{ kind: "read", path }];
  }

  async execute({ path }, { resolve, signal }) {
    const text = await readFile(resolve(path), { encoding: "utf8", signal });
    return { words: text.match(/\S+/g)?.length ?? 0 };
  }

  render({ words }) {
    return `${words} words`;
  }
}

const registry = createRegistry().register(new WordCount());
const result = await registry.call("word_count", { path: process.argv[2] });
await registry.close();

console.log(result.text);
process.exitCode = result.success ? 0 : 1;
