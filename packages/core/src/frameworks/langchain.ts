import type { ToolRunnableConfig } from "@langchain/core/tools";
import { messageOf, ToolError } from "../contract/errors.js";
import type { ToolResult } from "../contract/result.js";
import type { PublishedObject } from "../contract/schema.js";
import type { ToolSession } from "../contract/session.js";
import { dataUrl, imagesOf, textWithout } from "./images.js";
import { type AdapterOptions, progressOf } from "./options.js";

// biome-ignore lint/suspicious/noExplicitAny: these are LangChain's own types, which our declarations must not need
type Theirs = any;

/** LangChain's `StructuredToolInterface`. */
export interface LangChainTool {
  name: string;
  description: string;
  schema: PublishedObject;
  returnDirect: false;
  lc_namespace: string[];
  lc_id: string[];
  lc_runnable: true;
  lc_serializable: false;
  getName(): string;
  /** Gives a `ToolMessage` for a model's tool call, and the text for bare arguments. */
  invoke(input: Theirs, config?: Theirs): Promise<Theirs>;
  call(input: Theirs, config?: Theirs): Promise<Theirs>;
  batch(inputs: Theirs[], config?: Theirs, options?: Theirs): Promise<Theirs[]>;
  stream(input: Theirs, config?: Theirs): Promise<Theirs>;
  transform(inputs: AsyncGenerator<Theirs>, config: Theirs): AsyncGenerator<Theirs>;
}

/**
 * Tools for LangChain's `createAgent` and `bindTools`, and LangGraph's `ToolNode`. LangChain refuses whatever does not
 * fit a tool's schema, slips included. So each of these shows the schema, and runs as a LangChain tool that has none.
 */
export function toLangChainTools(
  session: Pick<ToolSession, "list" | "call">,
  options: AdapterOptions = {},
): LangChainTool[] {
  // Off by default: ChatOpenAI uses Chat Completions, whose tool messages hold text only.
  const { approve, images = false } = options;
  return session.list().map(({ name, description, parameters }) => {
    async function unchecked() {
      const [{ DynamicStructuredTool }, { ToolMessage }] = await loadLangChain();
      async function func(input: unknown, _: unknown, { signal, toolCall }: ToolRunnableConfig = {}) {
        const id = toolCall?.id;
        const result = await session.call(name, input, { signal, approve, onProgress: progressOf(options, name, id) });
        if (!id) return textWithout(imagesOf(result), result);
        const status = result.success ? "success" : "error";
        return new ToolMessage({
          name,
          tool_call_id: id,
          status,
          content: contentOf(result, images),
          artifact: result,
        });
      }
      return new DynamicStructuredTool({ name, description, schema: {}, func });
    }
    const invoke = async (input: Theirs, config?: Theirs) => (await unchecked()).invoke(input ?? {}, config);
    return {
      name,
      description,
      schema: parameters,
      returnDirect: false,
      lc_namespace: ["langchain", "tools"],
      lc_id: ["langchain", "tools", "DynamicStructuredTool"],
      lc_runnable: true,
      lc_serializable: false,
      getName: () => name,
      invoke,
      call: invoke,
      batch: async (inputs, config, how) => (await unchecked()).batch(inputs, config, how),
      stream: async (input, config) => (await unchecked()).stream(input, config),
      async *transform(inputs, config) {
        yield* (await unchecked()).transform(inputs, config);
      },
    };
  });
}

/** The application's own copy. Inside `try`, so that bundlers let an application that lacks it pass. */
async function loadLangChain() {
  try {
    return [await import("@langchain/core/tools"), await import("@langchain/core/messages")] as const;
  } catch (error) {
    const message = `@langchain/core cannot be loaded: ${messageOf(error)}.`;
    throw new ToolError("unavailable", message, "Install it beside devtools-kit.");
  }
}

function contentOf(result: ToolResult, showImages: boolean) {
  const images = imagesOf(result);
  if (!showImages || images.length === 0) return textWithout(images, result);
  const parts = images.map((image) => ({ type: "image_url", image_url: { url: dataUrl(image) } }));
  return [{ type: "text", text: result.text }, ...parts];
}
