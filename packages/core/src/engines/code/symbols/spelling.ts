// A symbol as a caller spells it: plainly, as its language does, or as an outline shows it.

export interface Spelling {
  /** Owners first: `["Mux", "Find"]`. */
  names: string[];
  /** What stood in the brackets of `put(String, int)`. */
  parameters?: string[];
  /** `Display`, of `impl Display for Version` or `<Version as Display>::fmt`. Empty for `impl Version`. */
  trait?: string;
}

const GO_RECEIVER = /^(?:func\s*|(\w+\.))?\((?:\w+\s+)?\*?(\w+)(?:\[[^\]]*\])?\)[.\s]*(?=\w)/;
const RUST_IMPL = /^(?:unsafe\s+)?impl\s+(?:!?(?:\w+::)*(\w+)\s+for\s+)?(?:&(?:'\w+\s+)?(?:mut\s+)?|dyn\s+)?([\w:.]+)/;
const RUST_QUALIFIED = /^<(.+?)\s+as\s+(.+)>::(\w+)/;
const AFTER_KEYWORD =
  /(?:^|\s)(?:class|struct|enum|union|trait|interface|record|type|def|fn|func|function|mod|module|namespace)\s+([\w$.:]+)(?=$|[:=(]|\s+(?:[={]|extends|implements|where|struct|interface|func|:))/;

/** `Map<K, List<V>>` as `Map`. */
function withoutTypeArguments(text: string): string {
  const shorter = text.replace(/(?<=\w)(::)?(<(?:[^<>]|->)*(?<!-)>|\[[^[\]]+\])/g, "");
  return shorter === text ? text : withoutTypeArguments(shorter);
}

/** The items between the bracket at `open` and its partner, or the end of a text that was cut short. */
export function parametersAt(text: string, open: number): string[] {
  const items = [""];
  let depth = 0;
  for (const character of text.slice(open + 1).replace(/[-=]>/g, "  ")) {
    if ("([{<".includes(character)) depth++;
    if (")]}>".includes(character) && --depth < 0) break;
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

const split = (name: string) => name.split(/::|(?<=\w)(?:#|->(?=\w)|\\)|\.prototype\.|\./);

export function readSpelling(symbol: string): Spelling {
  const given = symbol.trim();
  const operator = /^(.*?\boperator\s*(?:\(\)|[^\w\s(]+))(\(.*)?$/.exec(given);
  if (operator?.[1] && !/operator(\.|::)/.test(given)) return { names: split(operator[1]) };
  const [, type, qualifier, member = ""] = RUST_QUALIFIED.exec(given) ?? [];
  if (type && qualifier) {
    const trait = split(withoutTypeArguments(qualifier)).at(-1);
    return { names: [...split(withoutTypeArguments(type)), member], trait };
  }
  const [, trait = "", implemented] = RUST_IMPL.exec(withoutTypeArguments(given)) ?? [];
  if (implemented) return { names: split(implemented), trait };

  const text = given.replace(GO_RECEIVER, "$1$2.").replace(/^pub\([^)]*\)/, "pub");
  const open = text.indexOf("(");
  const head = withoutTypeArguments(open > 0 ? text.slice(0, open) : text);
  const declared = AFTER_KEYWORD.exec(head)?.[1]?.replace(/:$/, "");
  const lastWord = head
    .split(/(?<!:):(?!:)|\s=/)[0]
    ?.trim()
    .split(/[\s*&]+/)
    .at(-1);
  const names = split(declared ?? (/\s/.test(head) ? lastWord : undefined) ?? head);
  return { names, ...(open > 0 && { parameters: parametersAt(text, open) }) };
}
