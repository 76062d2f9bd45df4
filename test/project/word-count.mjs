import { BaseTool } from "devtools-kit";

/** The least that a third party has to write: plain JSON Schema, and a string in return. */
export class WordCount extends BaseTool {
  definition = {
    name: "word_count",
    description: "Count the words of a text.",
    parameters: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
  };

  execute({ text }) {
    return `${text.split(" ").length} words`;
  }
}
