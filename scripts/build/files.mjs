import { readdirSync } from "node:fs";
import path from "node:path";

export function filesIn(folder, ending = "") {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? filesIn(file, ending) : file.endsWith(ending) ? [file] : [];
  });
}
