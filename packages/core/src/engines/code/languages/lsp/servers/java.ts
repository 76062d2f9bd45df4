import path from "node:path";
import { textOrEmpty } from "../../../../../host/paths.js";
import { CANARY, type ServerEntry } from "./entry.js";

export const java: ServerEntry = {
  language: "java",
  extensions: [".java"],
  programs: ["jdtls"],
  advice: "put jdtls and Java 21 or later on the PATH",
  manifests: ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"],
  isWorkspace: (folder) =>
    textOrEmpty(path.join(folder, "pom.xml")).includes("<modules>") ||
    ["settings.gradle", "settings.gradle.kts"].some((name) => textOrEmpty(path.join(folder, name))),
  generates: ["target", "build", "bin", ".gradle", ".project", ".classpath", ".factorypath", ".settings"],
  args: ({ scratch }) => ["-configuration", path.join(scratch, "config"), "-data", path.join(scratch, "data")],
  options: {
    settings: {
      java: {
        import: { maven: { offline: { enabled: true } }, gradle: { offline: { enabled: true } } },
        autobuild: { enabled: false },
      },
    },
  },
  ready: (client) => client.until(() => client.heard<{ type: string }>("language/status", isReady)),
  knownAs: (file) => path.basename(file, ".java"),
  canary: `class ${CANARY}User extends ${CANARY} {}`,
  hides: ({ message }) => /^(Syntax error|The import .* cannot be resolved)/.test(message),
};

const isReady = ({ type }: { type: string }) => type === "ServiceReady";
