// The public barrel. These files describe each vendor's shapes themselves, so that users need none of the SDKs.
export * from "./ai-sdk.js";
export * from "./anthropic.js";
export * from "./openai.js";
