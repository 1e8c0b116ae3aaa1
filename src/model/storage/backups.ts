// Finds the scheduled backups that cover a volume or a database. A one-off Backup does not count, and nor does a
// snapshot, which stays on the same disks.

import { at, fieldsAt, listAt, textAt, textsAt } from "../fields.ts";
import { matchesGlob } from "../glob.ts";
import { annotationOf, type KubeObject, labelOf, objectOf, specOf } from "../objects.ts";
import { matchesSelector } from "../selector.ts";
import { claimsOf, classNameOf, classOf, isStore, type OfKind, typeOf, valuesAt } from "./stores.ts";

type Covers = (backup: KubeObject, subject: KubeObject, ofKind: OfKind) => boolean;

const VELERO_EXCLUDED = "velero.io/exclude-from-backup";

const names = (name: string, backup: KubeObject, claim: KubeObject): boolean =>
  backup.namespace === claim.namespace && name === claim.name;

/** The pods that mount a claim, each with its name for the volume. */
const mountsOf = (claim: KubeObject, ofKind: OfKind): { pod: KubeObject; volume: string }[] =>
  ["Deployment", "StatefulSet", "DaemonSet"]
    .flatMap(ofKind)
    .filter(({ namespace }) => namespace === claim.namespace)
    .flatMap((workload) => {
      const pod = objectOf(fieldsAt(specOf(workload), "template"));
      const mounted = valuesAt(pod, "volumes.*")
        .filter((volume) => textAt(volume, "persistentVolumeClaim", "claimName") === claim.name)
        .map((volume) => textAt(volume, "name"));
      const own = valuesAt(workload, "volumeClaimTemplates.*.metadata.name").map(String);
      return [...mounted, ...own.filter((name) => `${name}-${workload.name}-0` === claim.name)].map((volume) => ({
        pod,
        volume,
      }));
    });

const velero: Covers = (schedule, claim, ofKind) => {
  const template = fieldsAt(specOf(schedule), "template");
  const admits = (what: string, ...words: string[]): boolean => {
    const [included, excluded] = [textsAt(template, `included${what}`), textsAt(template, `excluded${what}`)];
    const has = (globs: string[]): boolean => globs.some((glob) => words.some((word) => matchesGlob(glob, word)));
    return (included.length === 0 || has(included)) && !has(excluded);
  };
  if (specOf(schedule).paused === true || !admits("Namespaces", claim.namespace)) return false;
  const home = ofKind("Namespace").filter(({ name }) => name === claim.namespace);
  if ([claim, ...home].some((each) => labelOf(each, VELERO_EXCLUDED) === "true")) return false;

  // When Velero backs up a pod, it takes the pod's claims too, even if their labels do not match the selector.
  const mounts = mountsOf(claim, ofKind);
  const selectors = valuesAt(schedule, "template.labelSelector template.orLabelSelectors.*");
  const picks = (object: KubeObject): boolean =>
    selectors.length === 0 || selectors.some((selector) => matchesSelector(selector, object));
  const lists = (pod: KubeObject, key: string, volume: string): boolean =>
    annotationOf(pod, `backup.velero.io/${key}`).split(",").includes(volume);
  const byFiles = template.defaultVolumesToFsBackup === true || template.defaultVolumesToRestic === true;
  const takes = (...words: string[]): boolean =>
    ["Resources", "NamespaceScopedResources"].every((what) => admits(what, ...words));
  // Without volume snapshots, Velero copies a volume's files only through a pod that mounts it.
  const isCopied =
    template.snapshotVolumes !== false ||
    (takes("pods", "pod", "po") &&
      (byFiles
        ? mounts.length === 0 || mounts.some(({ pod, volume }) => !lists(pod, "backup-volumes-excludes", volume))
        : mounts.some(({ pod, volume }) => lists(pod, "backup-volumes", volume))));
  return (
    isCopied &&
    takes("persistentvolumeclaims", "persistentvolumeclaim", "pvc") &&
    [claim, ...mounts.map(({ pod }) => pod)].some(picks)
  );
};

const k8up: Covers = (schedule, claim) => {
  const selectors = valuesAt(schedule, "backup.labelSelectors.*");
  return (
    schedule.namespace === claim.namespace &&
    valuesAt(schedule, "backup.schedule").length > 0 &&
    /^(|1|t|true)$/i.test(annotationOf(claim, "k8up.io/backup")) &&
    (selectors.length === 0 || selectors.some((selector) => matchesSelector(selector, claim)))
  );
};

/** In Kopiur, a SnapshotPolicy lists the claims, but nothing is backed up unless a SnapshotSchedule runs it. */
const kopiur: Covers = (schedule, claim, ofKind) => {
  const { policyRef, policySelector } = specOf(schedule);
  const isRun = (policy: KubeObject): boolean =>
    policy.namespace === (textAt(policyRef, "namespace") || schedule.namespace) &&
    (policySelector ? matchesSelector(policySelector, policy) : policy.name === textAt(policyRef, "name")) &&
    specOf(policy).suspend !== true;
  const takes = (policy: KubeObject): boolean =>
    valuesAt(policy, "sources.*.pvc.name").some((name) => names(String(name), policy, claim)) ||
    valuesAt(policy, "sources.*.pvcSelector").some((selector) => {
      const listed = textsAt(selector, "namespaceSelector", "matchNames");
      const isInside = (listed.length > 0 ? listed : [policy.namespace]).includes(claim.namespace);
      return isInside && matchesSelector(at(selector, "labelSelector"), claim);
    });
  return (
    at(specOf(schedule), "schedule", "suspend") !== true &&
    ofKind("SnapshotPolicy").some((policy) => isRun(policy) && takes(policy))
  );
};

/**
 * Longhorn takes a volume's recurring jobs from the claim's labels if it has `recurring-job.longhorn.io/source:
 * enabled`, and otherwise from its StorageClass. A volume with no job is in the group `default`.
 */
const longhorn: Covers = (job, claim, ofKind) => {
  const { body } = classOf(claim, ofKind) ?? {};
  const driver = textAt(body, "provisioner") || classNameOf(claim, ofKind);
  if (!textAt(specOf(job), "task").startsWith("backup") || !driver.includes("longhorn")) return false;
  const SOURCE = "recurring-job.longhorn.io/source";
  const label = (name: string, isGroup: boolean): string =>
    `recurring-job${isGroup ? "-group" : ""}.longhorn.io/${name}`;
  const given =
    labelOf(claim, SOURCE) === "enabled"
      ? Object.keys(fieldsAt(claim.body, "metadata", "labels")).filter(
          (key) => key.startsWith("recurring-job") && key !== SOURCE && labelOf(claim, key) === "enabled",
        )
      : (textAt(body, "parameters", "recurringJobSelector").match(/\{[^}]*\}/g) ?? []).map((entry) =>
          label(/"name"\s*:\s*"([^"]*)"/.exec(entry)?.[1] ?? "", /"isGroup"\s*:\s*true/.test(entry)),
        );
  const wanted = [label(job.name, false), ...textsAt(specOf(job), "groups").map((group) => label(group, true))];
  return (given.length > 0 ? given : [label("default", true)]).some((each) => wanted.includes(each));
};

const OF_CLAIMS: Readonly<Record<string, Covers>> = {
  // A manual trigger copies once, and overrides a schedule.
  "volsync.backube/ReplicationSource": (source, claim) =>
    specOf(source).paused !== true &&
    !at(specOf(source), "trigger", "manual") &&
    names(textAt(specOf(source), "sourcePVC"), source, claim),
  "velero.io/Schedule": velero,
  "k8up.io/Schedule": k8up,
  "kopiur.home-operations.com/SnapshotSchedule": kopiur,
  "longhorn.io/RecurringJob": longhorn,
};

/** A schedule that names a database of its own operator. */
const naming =
  (kind: string, ref: string, isOn: Covers): Covers =>
  (backup, store, ofKind) =>
    store.kind === kind &&
    store.group === backup.group &&
    store.name === textAt(specOf(backup), ref, "name") &&
    store.namespace === (textAt(specOf(backup), ref, "namespace") || backup.namespace) &&
    !valuesAt(backup, "suspend schedule.suspend").includes(true) &&
    isOn(backup, store, ofKind);

const mariadb = naming("MariaDB", "mariaDbRef", (backup) => valuesAt(backup, "schedule.cron").length > 0);

const OF_DATABASES: Readonly<Record<string, Covers>> = {
  // A backup fails unless the Cluster is configured for the method that it names.
  "postgresql.cnpg.io/ScheduledBackup": naming("Cluster", "cluster", (backup, cluster) => {
    const method = textAt(specOf(backup), "method") || "barmanObjectStore";
    const name = textAt(specOf(backup), "pluginConfiguration", "name");
    return method === "plugin"
      ? valuesAt(cluster, "plugins.*").some(
          (plugin) => textAt(plugin, "name") === name && at(plugin, "enabled") !== false,
        )
      : valuesAt(cluster, `backup.${method}`).length > 0;
  }),
  "k8s.mariadb.com/Backup": mariadb,
  "k8s.mariadb.com/PhysicalBackup": mariadb,
};

const PGBACKREST = ["full", "differential", "incremental"]
  .map((type) => `backups.pgbackrest.repos.*.schedules.${type}`)
  .join(" ");

/** Databases that have their schedules in their own spec, at these paths. */
const BUILT_IN: Readonly<Record<string, string | undefined>> = {
  "acid.zalan.do/postgresql": "enableLogicalBackup",
  "postgres-operator.crunchydata.com/PostgresCluster": PGBACKREST,
  "pgv2.percona.com/PerconaPGCluster": PGBACKREST,
  "pxc.percona.com/PerconaXtraDBCluster": "backup.schedule.*",
  "ps.percona.com/PerconaServerMySQL": "backup.schedule.*",
  "psmdb.percona.com/PerconaServerMongoDB": "backup.tasks.*.enabled",
  "mysql.oracle.com/InnoDBCluster": "backupSchedules.*.enabled",
  "moco.cybozu.com/MySQLCluster": "backupPolicyName",
  "stackgres.io/SGCluster": "configurations.backups.*.cronSchedule",
};

const copiesItself = (store: KubeObject): boolean =>
  valuesAt(store, BUILT_IN[typeOf(store)]).some(Boolean) &&
  // Percona Server, for MongoDB and for MySQL, copies nothing until backups are switched on.
  Boolean(valuesAt(store, "backup.enabled backups.enabled")[0] ?? !store.kind.startsWith("PerconaServer"));

/** The objects that schedule backups of a store. That includes the store itself, if its own spec has a schedule. */
export function backupsOf(store: KubeObject, ofKind: OfKind): KubeObject[] {
  const covering = (table: typeof OF_CLAIMS, subjects: readonly KubeObject[]): KubeObject[] =>
    Object.entries(table).flatMap(([type, covers]) =>
      ofKind(type.replace(/.*\//, "")).filter(
        (backup) => typeOf(backup) === type && subjects.some((subject) => covers(backup, subject, ofKind)),
      ),
    );
  return [
    ...(copiesItself(store) ? [store] : []),
    ...covering(OF_DATABASES, [store]),
    ...covering(OF_CLAIMS, claimsOf(store)),
  ];
}

const VERSION_LABEL = /(^|\/)(chart|version)$/;

/**
 * The parts of an object that decide what is backed up. An edit that changes none of them, such as a version bump,
 * cannot end a backup.
 */
export function bearingOnBackups(object: KubeObject): unknown {
  const type = typeOf(object);
  const marks = (metadata: unknown, wanted: (key: string) => boolean): unknown =>
    ["labels", "annotations"].map((where) =>
      Object.entries(fieldsAt(metadata, where)).filter(
        ([key]) => /velero\.io|k8up\.io/.test(key) || (where === "labels" && wanted(key)),
      ),
    );
  const labelled = ({ body }: KubeObject): unknown => marks(body.metadata, (key) => !VERSION_LABEL.test(key));
  if (type in OF_CLAIMS || type in OF_DATABASES || object.kind === "SnapshotPolicy")
    return [specOf(object), labelled(object)];
  const pods = [object.body.metadata, ...valuesAt(object, "template.metadata")].map((each) => marks(each, () => false));
  if (!isStore(object)) return pods;
  const methods = valuesAt(object, "backup.barmanObjectStore backup.volumeSnapshot plugins.*");
  return [pods, claimsOf(object).map(labelled), copiesItself(object), methods];
}

/** Whether a restore in Git writes into the claim. */
export const isRestoredInto = (claim: KubeObject, ofKind: OfKind): boolean =>
  ["ReplicationDestination", "Restore"].flatMap(ofKind).some((restore) => {
    const movers = Object.values(specOf(restore)).map((mover) => at(mover, "destinationPVC"));
    const targets = [...movers, ...valuesAt(restore, "restoreMethod.folder.claimName target.pvcRef.name")];
    return (
      targets.some((name) => name && names(String(name), restore, claim)) ||
      (restore.group === "velero.io" && listAt(specOf(restore), "includedNamespaces").includes(claim.namespace))
    );
  });
