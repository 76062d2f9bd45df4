// Makes docs/tools.md from the tools' definitions.
import { createRegistry } from "devtools-kit";

const INTRODUCTION = `# Tools

Generated from the definitions by \`npm run docs\`. \`devtools help <tool>\` and \`system_info\` show the same.

Every tool also takes \`repo_path\`, the directory of the call. [Calls and results](calls.md) says what all tools have in common.`;

const cell = (text) => text.replaceAll("|", "\\|").replaceAll("\n", " ");

function typeOf({ type, items, properties, enum: values }) {
  if (values) return values.map((value) => `\`${value}\``).join(", ");
  if (items) return `list of ${typeOf(items)}`;
  return properties ? `\`{${Object.keys(properties).join(", ")}}\`` : type;
}

function argumentTable({ properties, required = [] }) {
  const rows = Object.entries(properties).map(([name, schema]) => {
    const notes = [
      required.includes(name) && "Required.",
      schema.description,
      schema.default !== undefined && `Default: \`${JSON.stringify(schema.default)}\`.`,
    ];
    return `| \`${name}\` | ${typeOf(schema)} | ${cell(notes.filter(Boolean).join(" "))} |`;
  });
  return rows.length > 0 && ["| argument | type | notes |", "|---|---|---|", ...rows].join("\n");
}

function section({ name, description, parameters, guide, shape }) {
  const notes = guide.notes.map((note) => `- ${note}`).join("\n");
  const example = `\`\`\`json\n${JSON.stringify(guide.example)}\n\`\`\``;
  return [`### ${name}`, description, argumentTable(parameters), notes, `Data: \`${shape}\``, example]
    .filter(Boolean)
    .join("\n\n");
}

export function toolDocs() {
  const registry = createRegistry({ roots: ["."], tools: ["all"] });
  const tools = registry.list().map(({ name }) => registry.describe(name));
  const toolsets = [...new Set(tools.map(({ toolset }) => toolset))].map((name) => [
    name,
    tools.filter(({ toolset }) => toolset === name),
  ]);
  const index = toolsets.map(
    ([name, members]) => `| ${name} | ${members.map((tool) => `[${tool.name}](#${tool.name})`).join(", ")} |`,
  );
  const body = toolsets.flatMap(([name, members]) => [`## ${name}`, ...members.map(section)]);
  return `${[INTRODUCTION, ["| toolset | tools |", "|---|---|", ...index].join("\n"), ...body].join("\n\n")}\n`;
}
