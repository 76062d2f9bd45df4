import type { ClientCapabilities } from "vscode-languageserver-protocol";

/** What we tell a server that we understand. A rename may not create or move files, so that is left out. */
export const CAPABILITIES: ClientCapabilities = {
  general: { positionEncodings: ["utf-16"] },
  window: { workDoneProgress: true },
  workspace: {
    configuration: true,
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
    workspaceEdit: { documentChanges: true },
  },
  textDocument: {
    synchronization: {},
    publishDiagnostics: { versionSupport: true },
    diagnostic: { dynamicRegistration: true },
    hover: { contentFormat: ["markdown", "plaintext"] },
    definition: { linkSupport: true },
    declaration: { linkSupport: true },
    implementation: { linkSupport: true },
    references: {},
    rename: {},
    typeHierarchy: {},
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
  experimental: { serverStatusNotification: true },
};
