// The public barrel, and all of `devtools-kit/frameworks`. These files describe each vendor's shapes themselves, so
// that users need none of the SDKs but their own.
export * from "./ai-sdk.js";
export * from "./anthropic.js";
export * from "./anthropic-executor.js";
export type { ExecutorOptions } from "./executor.js";
export * from "./langchain.js";
export * from "./openai.js";
export * from "./openai-agents.js";
export * from "./openai-executor.js";
export type { AdapterOptions } from "./options.js";
