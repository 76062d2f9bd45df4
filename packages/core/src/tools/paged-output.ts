import * as z from "zod";

/** The `output` fields of a tool that pages. */
export const pagedOutput = () => ({ truncated: z.boolean(), next_offset: z.int().optional() });
