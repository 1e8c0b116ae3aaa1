import { ownerTree } from "../audit/blast-radius.ts";
import { pausedSince } from "../audit/pause-age.ts";
import { type Survey, surveyOf } from "../audit/survey.ts";
import { AUDIT_RULES, type Audit, type AuditFinding, type AuditRule } from "../audit/types.ts";
import { pausedIn, reporterFor, weaknessesOf } from "../audit/weaknesses.ts";
import { locate } from "../compare/causes.ts";
import { requireSeenRoot } from "../compare/cluster.ts";
import { scoped } from "../compare/scoped.ts";
import { clustersOf } from "../discover/discover.ts";
import type { Root } from "../discover/root.ts";
import { GuardError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import { type Tree, TreeReader } from "../git/trees.ts";
import { revealed } from "../model/placeholders.ts";
import { pausesOf } from "../plan/concerns.ts";
import type { Policy } from "../policy/schema.ts";
import type { Workspace } from "../render/workspace.ts";
import { Builder, EVERYTHING } from "../resolve/builder.ts";
import { resolve } from "../resolve/resolve.ts";
import type { ClusterState } from "../resolve/state.ts";
import { dayOf, duration } from "../text.ts";
import { workspaceFor } from "./git-planner.ts";
import type { Options } from "./options.ts";
import { withRealPlaces } from "./places.ts";
import { policyAt } from "./policy-file.ts";

function pauses(state: ClusterState, survey: Survey): Promise<AuditFinding[]> {
  const findings = pausedIn(survey).map(async (holding) => {
    const time = await pausedSince(state, holding);
    const age = time
      ? `for ${duration(Date.now() / 1000 - time)}, since ${dayOf(time)}`
      : "since a time that Git does not show";
    const finding = reporterFor(survey)(
      "paused",
      holding,
      `has been paused ${age} (${pausesOf(holding.object).join(", ")})`,
    );
    return { ...finding, since: time ? new Date(time * 1000).toISOString() : undefined };
  });
  return Promise.all(findings);
}

async function auditCluster(
  workspace: Workspace,
  tree: Tree,
  root: Root,
  policy: Policy,
): Promise<Pick<Audit, "owners" | "findings">> {
  const state = await resolve(new Builder(workspace, EVERYTHING), root, tree);
  requireSeenRoot(state);
  const own = state.owners.get(state.rootKey)?.own;
  if (own?.state === "broken") throw new GuardError(`The root of ${root.cluster} does not build: ${own.reason}`);

  const changes = scoped([...state.owners.values()].map((before) => ({ key: before.key, before })));
  const comparison = {
    cluster: root.cluster,
    root: state.rootKey,
    owners: new Map(changes.map((each) => [each.key, each])),
  };
  const survey = surveyOf(comparison, policy, (owner, object) => locate(state, state.owners.get(owner.key), object));
  return { owners: ownerTree(survey), findings: [...weaknessesOf(survey), ...(await pauses(state, survey))] };
}

/** What one slip could take from the clusters as they are at this commit. */
export async function audit(options: Options, repository: Repository, commit: string, branch?: string): Promise<Audit> {
  const reader = new TreeReader(repository);
  const tree = await reader.tree(commit);
  const loaded = withRealPlaces(await policyAt(tree, options.config), options, [tree]);
  const workspace = workspaceFor(options, reader, loaded, branch);
  const { roots, warnings } = await clustersOf(tree, tree, workspace.settings);
  const results = await Promise.all(roots.map((root) => auditCluster(workspace, tree, root, loaded.policy)));

  const all = results.flatMap(({ findings }) => findings);
  const of = (rule: AuditRule): AuditFinding[] => all.filter((finding) => finding.rule === rule);
  return revealed({
    schemaVersion: 1,
    verdict: options.failOn.some((rule) => of(rule).length > 0) ? "block" : "pass",
    clusters: roots.map(({ cluster }) => cluster),
    failOn: options.failOn,
    counts: Object.fromEntries(AUDIT_RULES.map((rule) => [rule, of(rule).length])) as Audit["counts"],
    owners: results.flatMap(({ owners }) => owners),
    findings: AUDIT_RULES.flatMap(of),
    notes: warnings,
  });
}
