import type { CheckRequest } from "../../check/report-builder.js";
import type { Project } from "./project.js";
import { textOnDisk } from "./project-files.js";

/** Adds, as unaltered, the conditional files that may use what changed. Each is then checked, or named as unchecked. */
export async function withConditionalCallers(request: CheckRequest, { entry, files }: Project): Promise<CheckRequest> {
  const others = files.conditional.filter((path) => !request.edits.some((edit) => edit.path === path));
  if (!entry.conditional || others.length === 0) return request;
  const tests = request.edits.map(entry.conditional.mayUse);
  const edits = [...request.edits];
  for (const path of others) {
    const text = await textOnDisk(path);
    if (text !== undefined && tests.some((mayUse) => mayUse(path, text)))
      edits.push({ path, before: text, after: text });
  }
  return { ...request, edits };
}
