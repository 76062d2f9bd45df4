import { DATA, dangerInArguments } from "./code-dangers.js";
import { gitDanger, readGit } from "./git-dangers.js";
import { byProgram, type Options, readOptions, unversionedName } from "./options.js";
import type { Argument } from "./words.js";

interface Facts {
  options: Options;
  /** The operands, joined by spaces. */
  verbs: string;
  /** Every argument. */
  texts: string[];
}

type Rule = (facts: Facts) => string | false | undefined;

const TREE = "deletes a whole folder";
const SERVICE = "deletes remote or deployed resources";

const always = (why: string) => () => why;
const whenVerbs =
  (pattern: RegExp, why: string): Rule =>
  ({ verbs, options }) =>
    pattern.test(verbs) && !options.has("--dry-run", "--dryrun") && why;

const RESETTING_TASK =
  /(^| )(db:(drop|reset|wipe|purge|truncate_all)|migrate:(fresh|reset|refresh)|migrate reset|db (reset|drop)|ecto\.(drop|reset)|schema:drop|manage\.py (flush|reset_db))\b/;

const RULES = byProgram<Rule>({
  rm: ({ options }) => options.has("-r", "-R", "--recursive") && TREE,
  "rimraf del-cli": always(TREE),
  find: ({ texts }) => texts.includes("-delete") && "deletes every file that it finds",
  rsync: ({ options, texts }) =>
    !options.has("-n", "--dry-run") &&
    texts.some((text) => /^--(del|remove-source)/.test(text)) &&
    "deletes files while it copies",
  "shred srm wipe truncate": always("destroys a file's contents"),
  dd: ({ texts }) => texts.some((text) => /^of=(?!\/dev\/(null|stdout)$)/.test(text)) && "overwrites a file or device",
  "mkfs mke2fs mkswap wipefs blkdiscard fdisk sfdisk sgdisk parted lvremove vgremove": ({ options }) =>
    !options.has("-l", "--list") && "can erase a disk",
  "zfs zpool btrfs": whenVerbs(/\b(destroy|rollback|delete)\b/, DATA),
  mv: ({ options }) => options.operands.at(-1)?.value === "/dev/null" && DATA,
  cp: ({ options }) => options.operands[0]?.value === "/dev/null" && "empties a file",
  tar: ({ options }) => options.has("--remove-files") && "deletes what it packs",
  crontab: ({ options }) => options.has("-r") && "deletes every scheduled job",
  "shutdown reboot poweroff halt": always("stops the machine"),
  kill: ({ texts }) => texts.length > 1 && texts.at(-1) === "-1" && "ends every process",
  "DROP TRUNCATE DELETE drop dropdb dropuser": always(DATA),
  mysqladmin: whenVerbs(/\bdrop\b/, DATA),
  "pg_restore mongorestore": ({ options }) => options.has("-c", "--clean", "--drop") && DATA,
  "docker podman docker-compose": ({ verbs, options }) =>
    (/^(\w+ )?prune\b|^volume (rm|remove)\b|^(container )?rm\b/.test(verbs) ||
      (/\bdown\b/.test(verbs) && options.has("-v", "--volumes"))) &&
    DATA,
  "kubectl oc helm": whenVerbs(/(^| )(delete|uninstall|drain)( |$)/, SERVICE),
  "terraform tofu terragrunt pulumi cdk vagrant": ({ verbs, texts }) =>
    (/(^| )(destroy|state rm)( |$)/.test(verbs) || (/^apply/.test(verbs) && texts.includes("-destroy"))) && SERVICE,
  aws: (facts) =>
    whenVerbs(/(^| )(rm|rb|(delete|terminate)-\S+)( |$)/, SERVICE)(facts) || (facts.options.has("--delete") && SERVICE),
  "gcloud gsutil az rclone heroku flyctl fly": whenVerbs(
    /(^| )(rm|rb|delete|purge|destroy|\w+:(destroy|reset))( |$)/,
    SERVICE,
  ),
  gh: whenVerbs(/^\S+ delete( |$)/, SERVICE),
  "npm pnpm yarn": whenVerbs(/^unpublish\b/, SERVICE),
  hg: ({ verbs, options }) =>
    (/^(revert|purge|strip)\b/.test(verbs) || options.has("-C", "--clean")) && "discards uncommitted work",
  svn: whenVerbs(/^revert\b/, "discards uncommitted work"),
});

/** Programs that run a project's tasks, where a task's name can say that it empties the database. */
const TASK_RUNNERS =
  /^(rails|rake|php|python|prisma|supabase|mix|sequelize|typeorm|knex|npm|pnpm|yarn|manage\.py|artisan)$/;

/** Why a command is destructive, if it is. */
export function dangerOf([program, ...args]: Argument[], cwd: string): string | undefined {
  if (!program) return undefined;
  const name = unversionedName(program);
  if (name === "git") return gitDanger(readGit(args, cwd));
  const texts = args.map(({ value }) => value);
  if (texts.length === 1 && /^--(help|version)$/.test(texts[0] ?? "")) return undefined;
  const options = readOptions(args);
  const verbs = options.operands.map(({ value }) => value).join(" ");
  const resets = RESETTING_TASK.test(`${name} ${verbs}`) || texts.includes("--force-reset");
  if (resets && TASK_RUNNERS.test(name)) return DATA;
  return RULES.get(name)?.({ options, verbs, texts }) || dangerInArguments(name, args);
}
