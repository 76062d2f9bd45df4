import * as z from "zod";

export const encodingArgument = z.string().optional();
