import { json, ref } from "./components.js";

export const anObject = { type: "object" };
export const listOf = (items: object) => ({ type: "array", items });

export const inPath = (name: string, description: string) => ({
  name,
  in: "path",
  required: true,
  description,
  schema: { type: "string", minLength: 1 },
});

export const succeeds = (description: string, schema: object = ref("schemas", "Success")) => ({
  200: { description, content: json(schema) },
});
