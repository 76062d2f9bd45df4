import type { CommandDetail, CommandSummary } from "../../contract/console.js";
import { ToolError } from "../../contract/errors.js";
import { shorten, tail } from "../../contract/wording.js";
import type { CommandList, ListedCommand } from "../../engines/run/command-list.js";

const SHOWN_CHARACTERS = 64_000;

function outputOf({ command }: ListedCommand, characters: number): string {
  return tail(command.log.ending(characters) + tail(command.unfinishedLines, characters), characters);
}

export function commandSummary(listed: ListedCommand): CommandSummary {
  const { id, title, tool, started, end } = listed;
  return {
    id,
    command: shorten(title, 2000),
    tool,
    time: new Date(started).toISOString(),
    end: end && { ended: end.ended, exit_code: end.exitCode, signal: end.signal },
    last_line: shorten(outputOf(listed, 2000).trimEnd().split("\n").at(-1) ?? "", 200),
  };
}

export function commandDetail(list: CommandList, id: string): CommandDetail {
  const listed = list.all().find((each) => each.id === id);
  if (!listed) {
    const hint = "Only the last few that ended while a console was open are kept.";
    throw new ToolError("not_found", "This server has no such command.", hint);
  }
  const output = outputOf(listed, SHOWN_CHARACTERS);
  return { ...commandSummary(listed), output, truncated: listed.command.log.length > output.length };
}

/** Differs whenever a command starts, prints or ends. */
export const commandsStamp = (list: CommandList): string =>
  list
    .all()
    .map(({ id, end, command }) => `${id} ${end?.ended} ${command.log.length} ${tail(command.unfinishedLines, 200)}`)
    .join();
