// Which directory an OCI artifact is made from, as workflows, Makefiles and scripts say. They are read, never run.

import { escapeRegExp, takeWhile, uniq, uniqBy } from "es-toolkit";
import { cached } from "../../model/collections.ts";
import { type Fields, textAt } from "../../model/fields.ts";
import { baseNameOf, parentOf, resolvePath } from "../../model/paths.ts";
import { normalizeUrl } from "../../system/git/repository.ts";
import {
  directoriesIn,
  isLoaded,
  loadFiles,
  mayHold,
  type Tree,
  type TreeFile,
  textOf,
} from "../../system/git/trees.ts";

/** A `flux push artifact URL --path PATH` in a script. */
interface Publication {
  readonly file: string;
  readonly url: string;
  readonly path: string;
}

const SCRIPT = /(^|\/)(makefile|justfile|jenkinsfile|earthfile)$|\.(sh|bash|mk|just|ya?ml|toml)$/i;
const PUSH = /\bflux\s+push\s+artifact\s/g;
/**
 * `${{ env.NAME }}` of a workflow, `{{ .NAME }}` of a Taskfile, and `${NAME}`, `$(NAME)` or `$NAME` of a shell or make.
 */
const VARIABLE =
  /\$\{\{\s*(?:env\.)?([^}]{1,200}?)\s*\}\}|\{\{\s*\.?(\w+)\s*\}\}|\$\{(\w+)[^}\n]{0,200}\}|\$\(([^()\n]{1,200})\)|\$\$?(\w+)/g;
/** `expand` writes `‹NAME›` for a variable whose value the file does not give. */
const UNKNOWN = /‹(\w*)›/g;
const LONGEST_COMMAND = 800;

export const mayPublish = (file: TreeFile | undefined): boolean =>
  file?.type === "file" && SCRIPT.test(file.path) && mayHold(file, "push artifact");

/** A variable's value, where the file sets it in one way only. */
function assignmentOf(name: string, script: string): string | undefined {
  const line = new RegExp(String.raw`^[ \t]*(?:export |local |readonly )?${name}[ \t]*(?:[?:]?=|: )[ \t]*(.*)$`, "gm");
  const values = uniq([...script.matchAll(line)].map(([, value = ""]) => value.replace(/["']|\s+#.*/g, "").trim()));
  const [value = ""] = values;
  return values.length === 1 && value !== "" ? (/^\$\{\w+:?-(.*)\}$/.exec(value)?.[1] ?? value) : undefined;
}

function expand(text: string, script: string, depth = 0): string {
  return text.slice(0, LONGEST_COMMAND).replace(VARIABLE, (...groups: string[]) => {
    const name = (groups.slice(1, 6).find(Boolean) ?? "").replace(/\W/g, "_");
    const value = depth < 3 ? assignmentOf(name, script) : undefined;
    return value === undefined ? `‹${name}›` : expand(value, script, depth + 1);
  });
}

/** If the command is in a shell function and uses `$1`, `$2`…, it is filled in once for each call of that function. */
function withArguments(command: string, script: string, index: number): string[] {
  const name = [...script.slice(0, index).matchAll(/^(?:function )?([\w-]+) ?\(\)/gm)].at(-1)?.[1];
  if (!name || !/‹\d›/.test(command)) return [command];
  return [...script.matchAll(new RegExp(String.raw`^[ \t]*${name}[ \t]+(.+)`, "gm"))].map(([, rest = ""]) => {
    const values = expand(rest, script).replace(/["']/g, "").split(/\s+/);
    return command.replace(/‹(\d)›/g, (whole, position: string) => values[Number(position) - 1] ?? whole);
  });
}

function publicationsOf(file: TreeFile): Publication[] {
  const script = textOf(file)
    .replace(/\\?\r?\n/g, (end) => (end.startsWith("\\") ? " " : "\n"))
    .replace(/^[ \t]*#.*/gm, "");
  return [...script.matchAll(PUSH)].flatMap(({ index, 0: start }) => {
    const [rest = ""] = script.slice(index + start.length, index + LONGEST_COMMAND).split(/\bflux\s/, 1);
    return withArguments(expand(rest, script).replace(/["']/g, ""), script, index).flatMap((command) => {
      const url = (/oci:\/\/(\S+)/.exec(command) ?? /^\s*([^\s-]\S*)/.exec(command))?.[1];
      const path = /\s(?:--path|-f)[=\s]+(\S+)/.exec(` ${command}`)?.[1];
      return url && path ? [{ file: file.path, url, path }] : [];
    });
  });
}

const publicationsOfTree = new WeakMap<Tree, Promise<Publication[]>>();

const publicationsIn = (tree: Tree): Promise<Publication[]> =>
  cached(publicationsOfTree, tree, async () => {
    const scripts = [...tree.files.values()].filter(mayPublish);
    await loadFiles(scripts);
    return scripts.filter((file) => isLoaded(file) && mayPublish(file)).flatMap(publicationsOf);
  });

/** Whether a script or a README runs `kubectl apply` or `kubectl create`, and names a file like this one. */
export async function isAppliedByScript(tree: Tree, path: string): Promise<boolean> {
  const name = baseNameOf(path);
  const mayApply = (file: TreeFile): boolean => mayHold(file, "kubectl") && mayHold(file, name);
  const scripts = [...tree.files.values()].filter(
    (file) => file.type === "file" && (SCRIPT.test(file.path) || file.path.endsWith(".md")) && mayApply(file),
  );
  await loadFiles(scripts);
  return scripts.some((file) => isLoaded(file) && mayApply(file) && /kubectl.*\b(apply|create)\b/.test(textOf(file)));
}

/** Whether the URL ends in the name of this repository. */
export const isNamesake = ({ reader }: Tree, url: string): boolean =>
  reader.repository.urls.some((own) => baseNameOf(normalizeUrl(own)) === baseNameOf(normalizeUrl(url)));

/**
 * The directory that this command pushes to the URL `target`, if it pushes there. Hosts are not compared, since a
 * cluster often reaches a registry under another name. The two URLs are compared from their ends, and an unknown
 * variable in the last segment is carried over to the path: `push oci://host/$APP --path apps/$APP` gives `apps/web`
 * for `oci://host/web`.
 */
function directoryFor(tree: Tree, { file, url, path }: Publication, target: string): string | undefined {
  const [pushedName = "", ...pushedParents] = url
    .replace(/:[^/]*$/, "")
    .split("/")
    .reverse();
  const [name = "", ...parents] = target
    .replace(/^oci:\/\/|\/$/g, "")
    .split("/")
    .reverse();
  const literal = takeWhile(pushedParents.slice(0, -1), (segment) => !segment.includes("‹"));
  if (literal.some((segment, index) => segment.toLowerCase() !== parents[index])) return undefined;

  const variables = [...pushedName.matchAll(UNKNOWN)].map(([whole]) => whole);
  if (variables.length >= 4) return undefined;
  const found = new RegExp(`^${escapeRegExp(pushedName).replace(UNKNOWN, "(.+)")}$`, "i").exec(name);
  // A name that is only a variable matches every artifact. Unless the path uses that variable too, it is no evidence.
  const isAnyName = pushedName.replace(UNKNOWN, "") === "" && !variables.some((each) => path.includes(each));
  if (!found || (isAnyName && !isNamesake(tree, target))) return undefined;
  const valueFor = (variable: string): string =>
    variables.includes(variable) ? (found[variables.indexOf(variable) + 1] ?? variable) : variable;
  // A leading variable that stays unknown, such as $GITHUB_WORKSPACE, is most often the top of the checkout.
  const filled = path.replace(UNKNOWN, valueFor).replace(/^‹\w*›\//, "");
  return ["", parentOf(file)]
    .map((from) => resolvePath(from, filled))
    .find((each) => each !== undefined && directoriesIn(tree).has(each));
}

/** The one directory of the tree that is pushed to this OCIRepository, and the file that says so. */
export async function publishedFrom(
  tree: Tree,
  spec: Fields,
): Promise<{ directory: string; file: string } | undefined> {
  const all = (await publicationsIn(tree)).flatMap((publication) => {
    const directory = directoryFor(tree, publication, textAt(spec, "url"));
    return directory === undefined ? [] : [{ ...publication, directory }];
  });
  const tagged = all.filter(({ url }) => url.endsWith(`:${textAt(spec, "ref", "tag") || "latest"}`));
  const [first, other] = uniqBy(tagged.length > 0 ? tagged : all, ({ directory }) => directory);
  return other ? undefined : first;
}
