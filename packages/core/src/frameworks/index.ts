// The public barrel. These files describe each vendor's shapes themselves, so that users need none of the SDKs.
export { type AiSdkOptions, type AiSdkTool, toAiSdkTools } from "./ai-sdk.js";
export { type AnthropicResult, type AnthropicTool, toAnthropicResult, toAnthropicTools } from "./anthropic.js";
export {
  type OpenAIResponsesResult,
  type OpenAIResponsesTool,
  type OpenAIResult,
  type OpenAITool,
  toOpenAIResponsesResult,
  toOpenAIResponsesTools,
  toOpenAIResult,
  toOpenAITools,
} from "./openai.js";
