import { writeFileSync } from "node:fs";
import { toolDocs } from "./tool-docs.mjs";

writeFileSync(new URL("../docs/tools.md", import.meta.url), toolDocs());
