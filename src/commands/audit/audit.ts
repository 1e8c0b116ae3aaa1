import { uniq, uniqBy } from "es-toolkit";
import type { Cluster } from "../../engine/cluster/state.ts";
import { requireSeenRoot } from "../../engine/compare/change.ts";
import { lagOf } from "../../engine/compare/fleet.ts";
import { assumptionsIn, inferencesIn, rootAdvice } from "../../engine/compare/inferences.ts";
import { historyIsCut } from "../../engine/compare/notices.ts";
import { pausesOf } from "../../engine/plan/concerns.ts";
import { withoutBackup } from "../../engine/plan/data.ts";
import { GuardError } from "../../model/errors.ts";
import { FLUX_VERSIONS } from "../../model/flux-versions.ts";
import { revealed } from "../../model/placeholders.ts";
import { dayOf, duration, sample } from "../../model/text.ts";
import { withoutSecrets } from "../../system/secrets.ts";
import type { Fleet } from "../fleet.ts";
import type { Options } from "../options.ts";
import { baselineAt, findingKey } from "./baseline.ts";
import { ownerTree } from "./blast-radius.ts";
import { coverageIn, unreadIn } from "./coverage.ts";
import { lagFindings } from "./lag.ts";
import { pausedSince } from "./pause-age.ts";
import { fallsShort } from "./summary.ts";
import { deadPatternsIn, type Survey, surveyOf } from "./survey.ts";
import { AUDIT_RULES, type Audit, type AuditFinding, type AuditRule } from "./types.ts";
import { pausedIn, reporterFor, weaknessesOf } from "./weaknesses.ts";

function pauses(state: Cluster, survey: Survey): Promise<AuditFinding[]> {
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
  state: Cluster,
  { policy, workspace }: Fleet,
): Promise<Pick<Audit, "owners" | "findings" | "notes">> {
  const survey = surveyOf(state, policy);
  const lag = await lagOf(workspace, state, "all");
  const noBackup = withoutBackup(survey.context)
    .filter(survey.irreplaceable)
    .map((holding) => reporterFor(survey)("no-backup", holding, "has no backup that Git shows"));
  const findings = [
    ...weaknessesOf(survey),
    ...noBackup,
    ...(await pauses(state, survey)),
    ...(await lagFindings(survey, lag)),
  ];
  return { owners: ownerTree(survey), findings, notes: lag.isCut ? [historyIsCut(state.tree)] : [] };
}

function unknownVersions(states: readonly Cluster[]): string[] {
  const clusters = states.flatMap(({ root, flux }) => (flux.version ? [] : root.cluster));
  const note = `Git does not show which version of Flux runs in ${sample(clusters)}, so ${FLUX_VERSIONS.assumed} is assumed. Set fluxVersion in the policy.`;
  return clusters.length > 0 ? [note] : [];
}

/**
 * If only some clusters' roots fail to build, each is reported as an unseen owner. If all fail, the audit is an error.
 */
function requireSomeRoot(states: readonly Cluster[]): void {
  for (const state of states) requireSeenRoot(state);
  const roots = states.map((state) => ({ state, own: state.owners.get(state.rootKey)?.own }));
  const [first] = roots;
  if (first?.own?.state === "broken" && roots.every(({ own }) => own?.state === "broken"))
    throw new GuardError(
      `The root of ${first.state.root.cluster} does not build: ${first.own.reason}. ${rootAdvice(first.state)}`,
    );
}

/** Finds what one mistaken edit could delete from the clusters, as they are at this commit. */
export async function audit(options: Options, fleet: Fleet): Promise<Audit> {
  const { tree, policy, states, warnings } = fleet;
  requireSomeRoot(states);
  const results = await Promise.all(states.map((state) => auditCluster(state, fleet)));
  const coverage = coverageIn(states);
  const dead = deadPatternsIn(states, policy).map(
    (message): AuditFinding => ({ rule: "dead-pattern", cluster: "", message }),
  );
  const known = options.baseline ? baselineAt(options.baseline) : new Set();
  const all = revealed([...results.flatMap(({ findings }) => findings), ...dead]).map((finding) => ({
    ...finding,
    inBaseline: [finding, withoutSecrets(finding)].some((each) => known.has(findingKey(each))) || undefined,
  }));
  const of = (rule: AuditRule): AuditFinding[] => all.filter((finding) => finding.rule === rule);
  const hasNewFailure = options.failOn.some((rule) => of(rule).some(({ inBaseline }) => !inBaseline));
  const result = revealed<Audit>({
    schemaVersion: 1,
    verdict: hasNewFailure || fallsShort(coverage, options.minCoverage) ? "block" : "pass",
    clusters: states.map(({ root }) => root.cluster),
    failOn: options.failOn,
    counts: Object.fromEntries(AUDIT_RULES.map((rule) => [rule, of(rule).length])) as Audit["counts"],
    coverage,
    fluxVersions: Object.fromEntries(states.map(({ root, flux }) => [root.cluster, flux.version ?? null])),
    minCoverage: options.minCoverage,
    unread: unreadIn(tree, states),
    inferred: uniqBy(states.flatMap(inferencesIn), ({ source, directory }) => `${source} ${directory}`),
    owners: results.flatMap(({ owners }) => owners),
    findings: AUDIT_RULES.flatMap(of),
    notes: uniq([
      ...warnings,
      ...states.flatMap(assumptionsIn),
      ...unknownVersions(states),
      ...results.flatMap(({ notes }) => notes),
    ]),
  });
  return withoutSecrets(result);
}
