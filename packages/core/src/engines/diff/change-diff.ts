import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Place } from "../../contract/tool.js";
import { decodeText } from "../../host/text/decode.js";
import type { Change } from "../../host/write/change.js";

/** A change as a unified diff. */
export async function changeDiff(change: Change, place: Place): Promise<string> {
  let diff = "";
  for (const { path, from = path, before, after } of change) {
    const [old, now] = await Promise.all(
      [before, after].map(async (bytes) => (bytes && (await decodeText(bytes))?.text) ?? ""),
    );
    const oldName = before ? `a/${place.display(from)}` : "/dev/null";
    const newName = after ? `b/${place.display(path)}` : "/dev/null";
    diff += createTwoFilesPatch(oldName, newName, old ?? "", now ?? "", undefined, undefined, {
      headerOptions: FILE_HEADERS_ONLY,
    });
  }
  return diff;
}
