import { isUtf8 } from "node:buffer";
import { GuardError } from "../../model/errors.ts";
import type { Git } from "./command.ts";

export interface Entry {
  /** The path in its repository, wherever a source puts the file later. */
  readonly path: string;
  readonly id: string;
  readonly type: "file" | "symlink" | "submodule";
}

const TYPES: Readonly<Record<string, Entry["type"]>> = { "120000": "symlink", "160000": "submodule" };
const UNSAFE_PATH = /(^|\/)(\.\.?|\.git)(\/|$)/i;
const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** A name is bytes. One that is not UTF-8 has its other bytes spelt out, so that two such names stay apart. */
function nameOf(latin1: string): string {
  const bytes = Buffer.from(latin1, "latin1");
  return isUtf8(bytes)
    ? bytes.toString()
    : latin1.replace(/[\x80-\xff]/g, (byte) => `\ufffd${byte.charCodeAt(0).toString(16)}`);
}

const unquoted = (path: string): string =>
  path
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    )
    .replace(/[^/]+/g, nameOf);

/** Every file of a commit. Names are asked for in quotes, since raw ones would be decoded with loss. */
export async function listingOf(git: Git, commit: string): Promise<Entry[]> {
  const lines = await git.lines(["-c", "core.quotePath=true", "ls-tree", "-r", "--full-tree", commit]);
  return lines.map((line) => {
    const tab = line.indexOf("\t");
    const path = line[tab + 1] === '"' ? unquoted(line.slice(tab + 1)) : line.slice(tab + 1);
    if (UNSAFE_PATH.test(path)) throw new GuardError(`Commit ${commit} holds the unsafe path ${path}. Remove it.`);
    return { path, id: line.slice(line.lastIndexOf(" ", tab) + 1, tab), type: TYPES[line.slice(0, 6)] ?? "file" };
  });
}
