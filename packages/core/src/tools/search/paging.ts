import * as z from "zod";

export const offsetArgument = z.int().min(0).optional().describe("Results to skip.");
export const includeIgnoredArgument = z.boolean().optional();

export const READ_ONLY = { readOnly: true, openWorld: false };

export const PAST_THE_END = "Nothing at this offset: it is past the last result.";
