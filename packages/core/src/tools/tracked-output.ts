import * as z from "zod";

export const actionOutput = () => z.enum(["created", "modified", "deleted", "moved"]);

export const changedFilesOutput = () =>
  z.array(
    z.object({ path: z.string(), action: actionOutput(), hash: z.string().nullable(), from: z.string().optional() }),
  );

/** The fields that tracking adds. A tool that declares them always gets them; any other, only when files changed. */
export const trackedOutput = () => ({
  change_id: z.string().nullable().optional().describe("For `undo`. Null if no file changed while it ran."),
  files: changedFilesOutput().optional(),
  not_undoable: z.array(z.string()).optional().describe("What changed and could not be kept."),
});
