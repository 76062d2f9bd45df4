// A route throws `ToolError` to fail. Add each new one to openapi/server-paths.ts too.
import type { Registry } from "@devtools-kit/core";
import { VERSION } from "@devtools-kit/core/doors";
import { Hono } from "hono";
import type { LazyConsole } from "../console.js";
import type { EventLog } from "../event-log.js";
import type { AppEnv } from "../replies.js";
import type { Sessions } from "../sessions.js";
import { approvalRoutes } from "./approvals.js";
import { callRoutes } from "./calls.js";
import { consoleRoutes } from "./console.js";
import { eventRoutes } from "./events.js";
import { pageRoutes } from "./page.js";
import { sessionRoutes } from "./sessions.js";

export interface RouteSources {
  sessions: Sessions;
  events: EventLog;
  workspace: LazyConsole;
}

export function restRoutes(registry: Registry, { sessions, events, workspace }: RouteSources, needsToken: boolean) {
  const app = new Hono<AppEnv>();

  app.get("/healthz", () => Response.json({ status: "ok", version: VERSION }));
  app.get("/docs", async () => (await import("../docs/page.js")).docsPage());
  app.get("/openapi.json", async () => {
    const { openApi } = await import("../openapi/document.js");
    return Response.json(openApi(registry, needsToken));
  });
  app.get("/v1/tools", ({ req }) => {
    const named = sessions.namedBy(req.raw);
    named?.release();
    return Response.json({ tools: (named?.session.session ?? registry).list() });
  });

  app.route("/v1", callRoutes(sessions, events));
  app.route("/v1", approvalRoutes(registry));
  app.route("/v1", sessionRoutes(sessions));
  app.route("/v1", eventRoutes(sessions, events, workspace));
  app.route("/v1", consoleRoutes(workspace));
  app.route("/", pageRoutes());
  return app;
}
