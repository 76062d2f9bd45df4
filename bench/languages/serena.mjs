// Serena as a renamer, over MCP, with its telemetry and dashboard off and its state in a scratch folder.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { installedTogether, scratch } from "../lib/material.mjs";
import { connect } from "../lib/servers.mjs";
import { pythonWith } from "./projects.mjs";
import { newNameOf } from "./renames.mjs";

export async function serena(root) {
  const python = pythonWith("serena-agent==2.1.0");
  const home = scratch();
  // The version that it would fetch for itself, with uv and another Python.
  const pyright = path.join(installedTogether("pyright@1.1.403"), ".bin/pyright-langserver");
  const settings = {
    web_dashboard: false,
    gui_log_window: false,
    projects: [],
    ls_specific_settings: { python: { ls_path: pyright } },
  };
  writeFileSync(path.join(home, "serena_config.yml"), JSON.stringify(settings));
  const env = {
    ...process.env,
    SERENA_HOME: home,
    SERENA_USAGE_REPORTING: "false",
    PATH: `${path.dirname(python)}:${process.env.PATH}`,
  };
  const args = ["-c", "from serena.cli import top_level; top_level()", "start-mcp-server", "--project", root];
  const start = () => connect([...args, "--enable-web-dashboard", "false"], { cwd: root, env, program: python });
  return {
    // A new server each time, so that it is not judged on files that were put back behind its back.
    async rename(symbol) {
      const server = await start();
      const name_path = [symbol.container?.replaceAll(".", "/"), symbol.name].filter(Boolean).join("/");
      const at = { name_path, relative_path: symbol.path };
      await server.call("find_referencing_symbols", at, { mayFail: true });
      const text = await server.call("rename_symbol", { ...at, new_name: newNameOf(symbol) }, { mayFail: true });
      await server.close();
      if (text.includes("Failed to start")) throw new Error(`Serena cannot be judged: ${text}`);
      return /^Successfully/.test(text) ? {} : { refusal: text.slice(0, 200) };
    },
    close() {},
  };
}
