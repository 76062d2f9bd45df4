import { messageOf, ToolError } from "../../../contract/errors.js";
import { notTextError } from "../../../host/text/read-file.js";
import { serveWorker } from "../../../host/worker.js";
import { type OfficeText, unpack } from "./office/parts.js";

async function extract({ bytes, name }: { bytes: Uint8Array; name: string }): Promise<OfficeText> {
  try {
    const parts = unpack(bytes, name);
    const has = (part: RegExp) => [...parts.keys()].some((each) => part.test(each));
    if (has(/^word\/document\d*\.xml$/)) return await (await import("./office/word.js")).wordText(parts);
    if (has(/^xl\/workbook\.xml$/)) return await (await import("./office/excel.js")).excelText(parts, name);
    throw notTextError(name);
  } catch (error) {
    if (error instanceof ToolError) throw error;
    const message = `${name} is damaged, or not laid out as Office does it: ${messageOf(error)}`;
    throw new ToolError("parse_error", message, "Save it again from an office program, or convert it with shell_exec.");
  }
}

const methods = { extract };
export type OfficeMethods = typeof methods;
serveWorker(methods);
