import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { uniq } from "es-toolkit";
import { clustersOf } from "../discover/discover.ts";
import type { Repository } from "../git/repository.ts";
import { TreeReader } from "../git/trees.ts";
import { type Initialised, policyTemplate, WORKFLOW, WORKFLOW_FILE } from "../init/templates.ts";
import { idOf } from "../model/objects.ts";
import { sourceRefOf } from "../model/owners.ts";
import { POLICY_FILE } from "../model/paths.ts";
import { workspaceFor } from "./git-planner.ts";
import type { Options } from "./options.ts";
import { policyAt } from "./policy-file.ts";

function create(top: string, path: string, text: string): Initialised["files"][number] {
  const existing = [path, path.replace(/yaml$/, "yml")].find((each) => existsSync(join(top, each)));
  if (existing) return { path: existing, written: false };
  mkdirSync(dirname(join(top, path)), { recursive: true });
  writeFileSync(join(top, path), text, { flag: "wx" });
  return { path, written: true };
}

/** Finds the clusters, and writes the workflow and the policy file where there is none. */
export async function init(options: Options, repository: Repository, commit: string): Promise<Initialised> {
  const tree = await new TreeReader(repository).tree(commit);
  const loaded = await policyAt(tree, undefined);
  const { roots } = await clustersOf(tree, tree, workspaceFor(options, tree.reader, loaded).settings);
  const foreign = roots.map(({ object }) => sourceRefOf(object)).filter(({ kind }) => kind !== "GitRepository");
  const setup = {
    clusters: roots.map(({ cluster }) => cluster),
    named: options.entries.length > 0,
    unmapped: uniq(foreign.map(idOf)).filter((id) => !loaded.policy.sources?.[id]),
  };
  const top = repository.workTree ?? options.directory;
  return { ...setup, files: [create(top, WORKFLOW_FILE, WORKFLOW), create(top, POLICY_FILE, policyTemplate(setup))] };
}
