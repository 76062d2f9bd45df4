// The console's page, as the build left it in dist/ui. It holds no data, and so needs no token.
import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";

const TYPES: Record<string, string> = { html: "text/html", css: "text/css", js: "text/javascript" };

const STRICT_HEADERS = {
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["data:"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: "DENY",
  // With no-referrer, Firefox sends the page's own POSTs with the Origin "null".
  referrerPolicy: "same-origin",
  strictTransportSecurity: false,
};

export function pageRoutes(): Hono {
  return new Hono().get("/ui/:file?", secureHeaders(STRICT_HEADERS), async (context) => {
    const { file = "index.html" } = context.req.param();
    const type = TYPES[/^[\w-]+\.(\w+)$/.exec(file)?.[1] ?? ""];
    const text = type && (await readFile(new URL(`./ui/${file}`, import.meta.url), "utf8").catch(() => undefined));
    return text ? context.body(text, 200, { "content-type": `${type}; charset=utf-8` }) : context.notFound();
  });
}
