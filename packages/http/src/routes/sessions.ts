import { type Session, ToolError } from "@devtools-kit/core";
import {
  checkSessionName,
  done,
  isRecord,
  type OpenedSession,
  SHOWN_SETTINGS,
  shorten,
  VERSION,
} from "@devtools-kit/core/doors";
import { Hono } from "hono";
import { jsonBody } from "../middleware/body.js";
import { type AppEnv, reply } from "../replies.js";
import type { Sessions } from "../sessions.js";

export function sessionRoutes(sessions: Sessions): Hono<AppEnv> {
  const app = new Hono<AppEnv>();

  app.put("/sessions/:name", jsonBody, (context) => {
    const tools = toolsIn(context.var.body);
    const { session: named, release } = sessions.open(checkSessionName(context.req.param("name")), tools);
    release();
    if (JSON.stringify(named.tools) === JSON.stringify(tools)) return Response.json(describe(named.session));
    throw new ToolError("conflict", "That session is open with other tools.", "Use another name, or the same tools.");
  });

  app.delete("/sessions/:name", async (context) => {
    const name = context.req.param("name");
    if (await sessions.end(name)) return reply(context, done({ name }, "The session and its jobs have ended."));
    throw new ToolError("not_found", `There is no session ${shorten(name, 80)}.`, "It may have expired already.");
  });

  return app;
}

function toolsIn(body: unknown = {}): string[] | undefined {
  if (isRecord(body) && Object.keys(body).every((key) => key === "tools")) {
    const { tools } = body;
    if (tools === undefined || (Array.isArray(tools) && tools.every((name) => typeof name === "string"))) return tools;
  }
  const hint = 'Send {} or {"tools": [names of tools]}. Other settings are the server\'s.';
  throw new ToolError("invalid_arguments", "A session takes only tools, a list of names.", hint);
}

function describe(session: Session): OpenedSession {
  const settings = Object.fromEntries(SHOWN_SETTINGS.map((name) => [name, session.settings[name]]));
  return {
    version: VERSION,
    id: session.id,
    roots: session.roots,
    settings: settings as OpenedSession["settings"],
    listed: session.list().map(({ name }) => name),
    tools: session.callable().flatMap((name) => session.describe(name) ?? []),
  };
}
