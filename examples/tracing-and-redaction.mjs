// Two middlewares: an OpenTelemetry span for each call, and keys blanked before a model sees them.
// It needs `@opentelemetry/api` and `@opentelemetry/sdk-trace-base`.
//
//   node examples/tracing-and-redaction.mjs 'cat config.json'
import { SpanStatusCode } from "@opentelemetry/api";
import { BasicTracerProvider, ConsoleSpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { createRegistry } from "devtools-kit";

const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(new ConsoleSpanExporter())] });
const tracer = provider.getTracer("devtools-kit");

function traced({ id, tool, session }, next) {
  const attributes = { "gen_ai.tool.name": tool, "gen_ai.tool.call.id": id, "session.id": session.id };
  return tracer.startActiveSpan(`execute_tool ${tool}`, { attributes }, async (span) => {
    const result = await next();
    if (!result.success) span.setAttribute("error.type", result.error.code).setStatus({ code: SpanStatusCode.ERROR });
    span.end();
    return result;
  });
}

const KEY = /\b(sk-[\w-]{20,}|gh[pousr]_\w{30,}|AKIA[A-Z0-9]{16})\b/g;

/** Every string of the result: a key can be in `text`, in `data` and in an error. Events are not filtered. */
async function redacted(_call, next) {
  const blank = (name, value) => (typeof value === "string" && name !== "base64" ? value.replace(KEY, "[key]") : value);
  return JSON.parse(JSON.stringify(await next(), blank));
}

const registry = createRegistry().use(traced).use(redacted);
console.log(JSON.stringify(await registry.call("shell_exec", { command: process.argv[2] })));
await registry.close();
await provider.shutdown();
