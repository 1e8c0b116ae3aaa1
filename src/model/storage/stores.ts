// The objects that hold data, and the claims in which they keep it.

import { at, type Fields, fieldsAt, isFields, listAt, textAt } from "../fields.ts";
import { annotationOf, type KubeObject, specOf } from "../objects.ts";

/** The objects of one kind in a cluster. */
export type OfKind = (kind: string) => readonly KubeObject[];

interface Database {
  /**
   * Paths below `spec`, in which `*` is each item of a list. Each leads to a claim's spec, or to a size and a class. The
   * first that has a size or a class gives it, so their order matters.
   */
  readonly storage: string;
  /** Paths below `spec` that name what a new database is restored from. */
  readonly restore?: string;
  /** Whether its operator deletes the claims with it. */
  readonly takesClaims?: (object: KubeObject) => boolean;
}

const always = (): boolean => true;
const byFinalizer = ({ body }: KubeObject): boolean =>
  listAt(body, "metadata", "finalizers").some((each) => /delete-(\w+-)?pvc$/.test(String(each)));
const PGO = { storage: "instances.*.dataVolumeClaimSpec", restore: "dataSource" };

const DATABASES: Readonly<Record<string, Database | undefined>> = {
  "postgresql.cnpg.io/Cluster": {
    storage: "storage storage.pvcTemplate",
    restore: "bootstrap.recovery bootstrap.pg_basebackup bootstrap.initdb.import",
    takesClaims: always,
  },
  "acid.zalan.do/postgresql": { storage: "volume", restore: "clone standby", takesClaims: always },
  "postgres-operator.crunchydata.com/PostgresCluster": { ...PGO, takesClaims: always },
  "pgv2.percona.com/PerconaPGCluster": { ...PGO, takesClaims: byFinalizer },
  "pxc.percona.com/PerconaXtraDBCluster": { storage: "pxc.volumeSpec.persistentVolumeClaim", takesClaims: byFinalizer },
  "ps.percona.com/PerconaServerMySQL": { storage: "mysql.volumeSpec.persistentVolumeClaim", takesClaims: byFinalizer },
  "psmdb.percona.com/PerconaServerMongoDB": {
    storage: "replsets.*.volumeSpec.persistentVolumeClaim",
    takesClaims: byFinalizer,
  },
  "k8s.mariadb.com/MariaDB": { storage: "storage storage.volumeClaimTemplate", restore: "bootstrapFrom" },
  "mysql.oracle.com/InnoDBCluster": { storage: "datadirVolumeClaimTemplate", restore: "initDB" },
  "moco.cybozu.com/MySQLCluster": { storage: "volumeClaimTemplates.*.spec", restore: "restore", takesClaims: always },
  "stackgres.io/SGCluster": { storage: "pods.persistentVolume", restore: "initialData.restore" },
  "elasticsearch.k8s.elastic.co/Elasticsearch": {
    storage: "nodeSets.*.volumeClaimTemplates.*.spec",
    takesClaims: (object) => specOf(object).volumeClaimDeletePolicy !== "DeleteOnScaledownOnly",
  },
  "mongodbcommunity.mongodb.com/MongoDBCommunity": { storage: "statefulSet.spec.volumeClaimTemplates.*.spec" },
  "rabbitmq.com/RabbitmqCluster": { storage: "persistence", takesClaims: always },
};

export const typeOf = ({ group, kind }: KubeObject): string => `${group}/${kind}`;
export const isClaim = (object: KubeObject): boolean => typeOf(object) === "/PersistentVolumeClaim";
const isStatefulSet = (object: KubeObject): boolean => typeOf(object) === "apps/StatefulSet";

/** All that lies at these paths below `spec`. */
export const valuesAt = (object: KubeObject, paths = ""): unknown[] =>
  paths.split(" ").flatMap((path) =>
    path
      .split(".")
      .reduce<unknown[]>(
        (found, key) => found.flatMap((each) => (key === "*" ? listAt(each) : [at(each, key)])),
        [specOf(object)],
      )
      .filter((value) => value !== undefined && value !== null),
  );

/**
 * A store is an object that keeps data on volumes: a claim, a StatefulSet with claim templates, or a known database.
 */
export const isStore = (object: KubeObject): boolean =>
  isClaim(object) ||
  (isStatefulSet(object) && listAt(specOf(object), "volumeClaimTemplates").length > 0) ||
  DATABASES[typeOf(object)] !== undefined;

/** A store's claims, as far as its manifest tells. The first replica stands for all. */
export function claimsOf(store: KubeObject): KubeObject[] {
  if (isClaim(store)) return [store];
  const claim = (name: string, body: Fields): KubeObject => ({
    ...{ group: "", kind: "PersistentVolumeClaim", namespace: store.namespace },
    ...{ name, body },
  });
  if (isStatefulSet(store))
    return listAt(specOf(store), "volumeClaimTemplates").map((template) => {
      const metadata = fieldsAt(template, "metadata");
      const labels = { ...fieldsAt(metadata, "labels"), ...fieldsAt(specOf(store), "selector", "matchLabels") };
      const name = `${textAt(metadata, "name")}-${store.name}-0`;
      return claim(name, { metadata: { ...metadata, labels }, spec: at(template, "spec") });
    });
  const specs = valuesAt(store, DATABASES[typeOf(store)]?.storage).filter(isFields);
  const first = (...paths: string[]): string | undefined =>
    paths.flatMap((path) => specs.map((spec) => textAt(spec, ...path.split(".")))).find(Boolean);
  const spec = {
    storageClassName: first("storageClass", "storageClassName"),
    resources: { requests: { storage: first("size", "storage", "resources.requests.storage") } },
  };
  return [claim(`${store.name}-1`, { metadata: at(specOf(store), "inheritedMetadata"), spec })];
}

/** Whether the store's claims go when it does. */
export const takesClaims = (store: KubeObject): boolean =>
  isClaim(store) ||
  textAt(specOf(store), "persistentVolumeClaimRetentionPolicy", "whenDeleted") === "Delete" ||
  DATABASES[typeOf(store)]?.takesClaims?.(store) === true;

/** What a new copy of the store is filled from. */
export function restoredFrom(store: KubeObject): string | undefined {
  const paths = DATABASES[typeOf(store)]?.restore?.split(" ") ?? [];
  const path = paths.find((each) => valuesAt(store, each).length > 0);
  const [source] = claimsOf(store).flatMap((claim) => valuesAt(claim, "dataSourceRef dataSource"));
  if (path) return `spec.${path}`;
  return textAt(source, "name") ? `${textAt(source, "kind")}/${textAt(source, "name")}` : undefined;
}

/** The PersistentVolume in Git that a claim is bound to. */
export const volumeOf = (claim: KubeObject, ofKind: OfKind): KubeObject | undefined =>
  ofKind("PersistentVolume").find(
    ({ name, body }) =>
      name === specOf(claim).volumeName ||
      (["namespace", "name"] as const).every((key) => textAt(body, "spec", "claimRef", key) === claim[key]),
  );

export const DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class";

/**
 * The claim's StorageClass. `storageClassName: ""` means none, and an unset one means the default. With several
 * defaults Kubernetes takes the newest, which Git does not show, so this gives "".
 */
export function classNameOf(claim: KubeObject, ofKind: OfKind): string {
  const named = annotationOf(claim, "volume.beta.kubernetes.io/storage-class") || specOf(claim).storageClassName;
  if (typeof named === "string") return named;
  const defaults = ofKind("StorageClass").filter((each) => annotationOf(each, DEFAULT_CLASS) === "true");
  return (defaults.length === 1 && defaults[0]?.name) || "";
}

export function classOf(claim: KubeObject, ofKind: OfKind): KubeObject | undefined {
  const name = classNameOf(claim, ofKind);
  return ofKind("StorageClass").find((each) => each.name === name);
}
