// Reads what `cargo check --message-format=json` prints, for the check after an edit and for code_verify.
import path from "node:path";
import { namesIn, textOrEmpty } from "../../../host/paths.js";

interface Span {
  file_name: string;
  line_start: number;
  column_start: number;
  is_primary: boolean;
  label: string | null;
  expansion: { span: Span } | null;
}

export interface CargoMessage {
  level: string;
  message: string;
  code: { code: string } | null;
  spans: Span[];
}

export interface CargoEvent {
  message?: CargoMessage;
  target?: { src_path: string };
  filenames?: string[];
}

export const cargoEvents = (output: string): CargoEvent[] =>
  output.split("\n").flatMap((line): CargoEvent[] => (line.startsWith('{"') ? [JSON.parse(line)] : []));

/** A message's text, and its place if it has one. From inside somebody else's macro, that is where the macro is used. */
export function readMessage({ message, code, spans }: CargoMessage, isOurs: (file: string) => boolean) {
  const primary = spans.find(({ is_primary }) => is_primary);
  let span = primary;
  while (span?.expansion && !isOurs(span.file_name)) span = span.expansion.span;
  return { span, code: code?.code ?? "rustc", text: primary?.label ? `${message}: ${primary.label}` : message };
}

/** Each artifact has a .d file that lists the sources and variables that it read. A build script's has it in its own folder. */
export function inputsOf(events: CargoEvent[]): string {
  const artifacts = events.flatMap(({ filenames = [] }) => filenames);
  const hashes = new Set(artifacts.flatMap((file) => file.match(/-[\da-f]{16}\b/g) ?? []));
  return [...new Set(artifacts.map((file) => path.dirname(file)))]
    .flatMap((folder) => namesIn(folder).map((name) => path.join(folder, name)))
    .filter((file) => file.endsWith(".d") && hashes.has(file.slice(-19, -2)))
    .map((file) => textOrEmpty(file))
    .join("\n");
}

/** The source files among those inputs, as cargo wrote them. */
export const sourcesIn = (inputs: string): string[] =>
  (inputs.match(/^.+(?=:$)/gm) ?? []).map((file) => file.replaceAll("\\ ", " "));
