// Shows the server's OpenAPI description. Whatever comes from the server goes into the page as text, never as HTML.
const base = location.href.replace(/\/docs\/?([?#].*)?$/, "");
const byId = (id) => document.getElementById(id);
let token = sessionStorage.getItem("token") ?? "";
let operations = [];
let current;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** Text in which `backticks` mark code. */
const prose = (text = "") => text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
const authorization = () => (token ? { authorization: `Bearer ${token}` } : {});
const isHarmless = (operation) => operation.method === "GET" || operation["x-read-only"] === true;
const bodyOf = (operation) => operation.requestBody?.content["application/json"];

async function open() {
  const response = await fetch(`${base}/openapi.json`, { headers: authorization() });
  const api = await response.json();
  if (!response.ok) throw new Error(api.error.message);
  sessionStorage.setItem("token", token);
  const resolve = (item) => (item.$ref ? api.components.parameters[item.$ref.split("/").pop()] : item);
  operations = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
      parameters: (operation.parameters ?? []).map(resolve),
    })),
  );
  byId("version").textContent = `${api.info.version} · REST at /v1 · MCP at /mcp and /sse`;
  byId("sign-in").hidden = true;
  byId("reference").hidden = false;
  show();
}

function listOperations() {
  const wanted = byId("filter").value.toLowerCase();
  const found = operations.filter(({ operationId, summary }) =>
    `${operationId} ${summary}`.toLowerCase().includes(wanted),
  );
  const link = ({ operationId }) =>
    element("a", { href: `#${operationId}`, ariaCurrent: operationId === current.operationId }, operationId);
  const groups = [...new Set(found.map(({ tags }) => tags[0]))].map((tag) =>
    element("div", {}, element("h2", {}, tag), found.filter(({ tags }) => tags[0] === tag).map(link)),
  );
  byId("operations").replaceChildren(...groups);
}

function typeOf(schema) {
  if (schema.enum) return schema.enum.join(" | ");
  if (schema.items) return `${typeOf(schema.items)}[]`;
  return schema.properties ? `{${Object.keys(schema.properties).join(", ")}}` : schema.type;
}

function fieldTable(title, { properties = {}, required = [] } = {}) {
  const rows = Object.entries(properties).map(([name, field]) => {
    const fallback = "default" in field ? ` = ${JSON.stringify(field.default)}` : "";
    const type = element("code", { className: "quiet" }, typeOf(field) + fallback);
    return element(
      "tr",
      {},
      element("td", {}, element("code", {}, required.includes(name) ? name : `${name}?`)),
      element("td", {}, type, element("div", {}, prose(field.description))),
    );
  });
  return rows.length > 0 ? [element("h2", {}, title), element("table", {}, rows)] : [];
}

function show() {
  current = operations.find(({ operationId }) => `#${operationId}` === location.hash) ?? operations.find(isHarmless);
  const { operationId, method, path, summary, description, parameters, responses } = current;
  const body = bodyOf(current);
  const notes = description?.split(/^- /m).filter(Boolean) ?? [];
  byId("about").replaceChildren(
    element("h1", {}, operationId),
    element("p", {}, element("span", { className: "method" }, method), element("code", {}, path)),
    element("p", {}, prose(summary)),
    element(
      "ul",
      {},
      notes.map((note) => element("li", {}, prose(note))),
    ),
    ...fieldTable("Arguments", body?.schema),
    ...fieldTable("Data of the result", responses[200].content["application/json"].schema.allOf?.[1].properties.data),
  );
  byId("parameters").replaceChildren(
    ...parameters.map(({ name, required = false, description: title }) =>
      element("label", { title }, required ? name : `${name} (optional)`, element("input", { name, required })),
    ),
  );
  byId("caution").hidden = isHarmless(current);
  byId("body-field").hidden = !body;
  byId("body").value = JSON.stringify(body?.example ?? {}, null, 2);
  byId("status").textContent = "";
  byId("reply").replaceChildren();
  listOperations();
  showCurl();
}

function requestInForm() {
  const entered = (name) => byId("try").elements[name].value;
  const filledIn = (place) =>
    current.parameters
      .filter((each) => each.in === place && entered(each.name))
      .map(({ name }) => [name, entered(name)]);
  const body = bodyOf(current) && byId("body").value;
  const headers = Object.fromEntries(filledIn("header"));
  const query = String(new URLSearchParams(filledIn("query")));
  return {
    url:
      base +
      current.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(entered(name))) +
      (query && `?${query}`),
    method: current.method,
    headers: body ? { "content-type": "application/json", ...headers } : headers,
    body,
  };
}

function showCurl() {
  const { url, method, headers, body } = requestInForm();
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const lines = [
    `curl -X ${method} ${quote(url)}`,
    token && '-H "authorization: Bearer $DEVTOOLS_TOKEN"',
    ...Object.entries(headers).map(([name, value]) => `-H ${quote(`${name}: ${value}`)}`),
    body && `-d ${quote(body)}`,
  ];
  byId("curl").textContent = lines.filter(Boolean).join(" \\\n  ");
}

function showStatus(className, textContent) {
  Object.assign(byId("status"), { className, textContent });
}

function showReply(result) {
  const json = element("pre", {}, JSON.stringify(result, null, 2));
  if (result.text === undefined) return byId("reply").replaceChildren(json);
  byId("reply").replaceChildren(
    element("pre", {}, result.text),
    ...(result.images ?? []).map(({ mime_type, base64 }) =>
      element("img", { src: `data:${mime_type};base64,${base64}` }),
    ),
    element("details", {}, element("summary", {}, "The whole result"), json),
  );
}

async function send() {
  const { url, headers, ...request } = requestInForm();
  const controller = new AbortController();
  const started = performance.now();
  Object.assign(byId("cancel"), { hidden: false, onclick: () => controller.abort() });
  byId("send").disabled = true;
  showStatus("quiet", "Running…");
  try {
    const response = await fetch(url, {
      ...request,
      headers: { ...headers, ...authorization() },
      signal: controller.signal,
    });
    showReply(await response.json());
    showStatus(response.ok ? "good" : "bad", `${response.status} in ${Math.round(performance.now() - started)} ms`);
  } catch (error) {
    showStatus("bad", controller.signal.aborted ? "Cancelled" : error.message);
  }
  byId("cancel").hidden = true;
  byId("send").disabled = false;
}

function askForToken(error) {
  byId("sign-in-error").textContent = token ? error.message : "";
  byId("sign-in").hidden = false;
  byId("token").focus();
}

byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  token = byId("token").value.trim();
  open().catch(askForToken);
};
byId("try").onsubmit = (event) => {
  event.preventDefault();
  send();
};
byId("try").oninput = showCurl;
byId("filter").oninput = listOperations;
window.onhashchange = () => current && show();
open().catch(askForToken);
