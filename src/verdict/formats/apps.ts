// What a change takes from each app and from each cluster. An app is the nearest Kustomization, release or ResourceSet.

import { minBy, uniq, uniqBy } from "es-toolkit";
import type { Edit } from "../../engine/plan/types.ts";
import { cached, groupBy } from "../../model/collections.ts";
import { idOf, isOwner } from "../../model/objects.ts";
import { type OwnerRef, ownerKey } from "../../model/owners.ts";
import { compareText, plural, sample } from "../../model/text.ts";
import { describeEdit } from "../advice.ts";
import { type Harm, harmOf, isDataHarm, rankOf } from "../harm.ts";
import type { JudgedRemoval } from "../rules.ts";
import type { Finding, Report } from "../verdict.ts";
import { briefData } from "./data.ts";
import { across, labelOf, whereOf } from "./summary.ts";

/** All that one app loses in one cluster. */
interface AppLoss {
  readonly name: string;
  readonly cluster: string;
  readonly removals: readonly JudgedRemoval[];
  /** Its owners whose objects cannot be seen. */
  readonly unseen: readonly OwnerRef[];
  /** One of those unseen owners appears to hold data, as when a HelmRelease's values ask for a volume. */
  readonly hidesData: boolean;
  /** `block`, `declared` or `warn`, after its gravest finding. It is empty if it has none. */
  readonly label: string;
}

/** One app's losses, merged across all clusters. */
export interface AppRow extends AppLoss {
  readonly where: string;
}

/** A Kustomization `radarr` that holds the release `radarr` is one app to its author, so the two share a row. */
function appsOf({ removals }: Report): (cluster: string, owner: OwnerRef) => OwnerRef {
  const holders = new Map(removals.filter(isOwner).map((each) => [ownerKey(each.cluster, each), each.owner]));
  return (cluster, owner) => {
    const holder = holders.get(ownerKey(cluster.replace(/@.*/, ""), owner));
    return holder?.name === owner.name ? holder : owner;
  };
}

function appLosses(report: Report): AppLoss[] {
  const appOf = appsOf(report);
  const partOf = (cluster: string, owner: OwnerRef, part: { removal?: JudgedRemoval; unseen?: OwnerRef }) => ({
    ...part,
    cluster,
    app: appOf(cluster, owner),
  });
  const parts = [
    ...report.removals
      .filter(({ counted }) => counted)
      .map((removal) => partOf(removal.cluster, isOwner(removal) ? removal : removal.owner, { removal })),
    ...report.findings.flatMap(({ rule, cluster, object }) =>
      rule === "unseen" && object && isOwner(object) ? partOf(cluster, object, { unseen: object }) : [],
    ),
  ];
  const findings = groupBy(report.findings, ({ cluster, object, owner }) => {
    const subject = object && isOwner(object) ? object : owner;
    return subject ? ownerKey(cluster, appOf(cluster, subject)) : "";
  });
  const namesakes = groupBy(parts, ({ app }) => app.name);
  const nameOf = ({ namespace, name }: OwnerRef): string =>
    namesakes.get(name)?.some(({ app }) => app.namespace !== namespace) ? `${namespace}/${name}` : name || "the diff";
  return [...groupBy(parts, ({ cluster, app }) => ownerKey(cluster, app))].map(([key, group]) => ({
    name: nameOf(group[0].app),
    cluster: group[0].cluster,
    removals: group.flatMap(({ removal }) => removal ?? []),
    unseen: group.flatMap(({ unseen }) => unseen ?? []),
    hidesData: findings.get(key)?.some(({ rule, holdsData }) => rule === "unseen" && holdsData) === true,
    label: findings.get(key)?.map(labelOf)[0] ?? "",
  }));
}

const worstRank = ({ removals, unseen }: AppLoss): number =>
  Math.min(rankOf(unseen.length > 0 ? "unseen" : "count"), rankOf(minBy(removals.map(harmOf), rankOf) ?? "count"));

/** Whether the app loses data, or may hold some that cannot be seen. No report leaves such an app out. */
export const risksData = (app: AppLoss): boolean => worstRank(app) <= rankOf("unseen");

const dataOf = ({ removals }: AppLoss): JudgedRemoval[] => removals.filter((each) => isDataHarm(harmOf(each)));

function worstFirst(losses: readonly AppLoss[]): AppLoss[] {
  // These two read all of an app's removals, so work them out once and not in each comparison.
  const ranked = losses.map((app) => ({ app, rank: worstRank(app), withData: dataOf(app).length }));
  ranked.sort(
    (a, b) =>
      a.rank - b.rank ||
      b.withData - a.withData ||
      Number(b.app.hidesData) - Number(a.app.hidesData) ||
      b.app.removals.length - a.app.removals.length ||
      compareText(a.app.name, b.app.name),
  );
  return ranked.map(({ app }) => app);
}

const appRows = (report: Report, losses: readonly AppLoss[]): AppRow[] =>
  [...groupBy(losses, ({ name }) => name).values()].map((group) => ({
    ...group[0],
    removals: group.flatMap(({ removals }) => removals),
    unseen: group.flatMap(({ unseen }) => unseen),
    label: ["block", "declared", "warn"].find((label) => group.some((each) => each.label === label)) ?? "",
    where: whereOf(report, { clusters: uniq(group.map(({ cluster }) => cluster)).sort() }),
  }));

/** The edits that cause these losses, in the order of the rows. */
export const editsOf = (rows: readonly AppRow[]): Edit[] =>
  uniqBy(
    rows.flatMap(({ removals }) => removals.flatMap(({ edit }) => edit ?? [])),
    describeEdit,
  );

const WHEN: Readonly<Record<string, string>> = { "at-risk": "at risk", deferred: "later" };

function inBrief(removal: JudgedRemoval): string {
  const facts = [WHEN[removal.fate], removal.data && briefData(removal.data)].filter(Boolean);
  return facts.length > 0 ? `${idOf(removal)} (${facts.join(", ")})` : idOf(removal);
}

/** What an app loses, worst first, in one short line. `most` bounds the objects with data that it names. */
export function lossesOf(row: AppRow, most: number): string {
  const named = (harm: Harm): string[] => uniq(row.removals.filter((each) => harmOf(each) === harm).map(inBrief));
  const { length } = row.removals;
  const worst = [sample(uniq(dataOf(row).map(inBrief)), Math.max(most, 1)), sample(named("container"), 2)];
  const examples = worst.filter(Boolean).join(", and ") || (row.unseen.length > 0 ? "" : sample(named("count"), 2));
  const hidden = uniq(row.unseen.map(({ kind }) => kind)).join(" and ");
  return [
    length > 0
      ? `${plural(length, "object")}${examples && `, including ${examples}`}.`
      : "an unknown number of objects.",
    hidden && `What its ${hidden} holds cannot be seen${row.hidesData ? ", but it asks for storage" : ""}.`,
    row.where && `In ${row.where}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const lostIn = new WeakMap<readonly AppRow[], ReadonlySet<string>>();

const kindAndName = ({ kind, name }: OwnerRef): string => `${kind}/${name}`;

/**
 * The kinds and names of all that the apps lose. It is cached, since it is asked for once for each finding, and a
 * report can have 20,000.
 */
const namesIn = (rows: readonly AppRow[]): ReadonlySet<string> =>
  cached(lostIn, rows, () => new Set(rows.flatMap(({ removals }) => removals.map(kindAndName))));

/** Whether the row of an app already says what this finding does. */
export const isToldByApps = ({ rule, object }: Finding, rows: readonly AppRow[]): boolean =>
  object !== undefined &&
  (rule === "unseen"
    ? rows.some(({ unseen }) => unseen.some((each) => idOf(each) === idOf(object)))
    : /^(protected|unconfirmed|uninstalled)$/.test(rule) && namesIn(rows).has(kindAndName(object)));

/** With several clusters: a sentence for each group of clusters that lose the same, worst first. */
function clusterLines(report: Report, losses: readonly AppLoss[]): string[] {
  const byCluster = groupBy(losses, ({ cluster }) => cluster);
  if (report.clusters.length < 2 && byCluster.size < 2) return [];
  const totals = [...byCluster].map(([cluster, apps]) => {
    const removals = apps.flatMap((app) => app.removals);
    const lost = removals.filter(({ irreplaceable }) => irreplaceable).length;
    const amount = removals.length > 0 ? plural(removals.length, "object") : "what cannot be seen";
    const names = sample(apps.map(({ name }) => name));
    return { cluster, what: `${amount}${lost > 0 ? ` (${lost} irreplaceable)` : ""} of ${names}` };
  });
  const lines = across(totals, ({ what }) => what).map(
    ({ clusters, what }) =>
      `${sample(clusters.toSorted(), 20)} ${clusters.length > 1 ? "each lose" : "loses"} ${what}.`,
  );
  const named = new Set([...byCluster.keys(), ...report.findings.map(({ cluster }) => cluster)]);
  const spared = report.clusters.filter((cluster) => !named.has(cluster));
  return lines.length > 0 && spared.length > 0 ? [...lines, `Nothing is lost in ${sample(spared)}.`] : lines;
}

/** What the change takes, worst first: as a row for each app, and as a sentence for each group of clusters. */
export function lossSummary(report: Report): { apps: AppRow[]; clusters: string[] } {
  const losses = worstFirst(appLosses(report));
  return { apps: appRows(report, losses), clusters: clusterLines(report, losses) };
}
