// Starting flux is most of what a build costs, so the builds that are waiting share a process.

import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { chunk, sumBy } from "es-toolkit";
import { cached, groupBy } from "../../model/collections.ts";
import { GuardError } from "../../model/errors.ts";
import type { Fields } from "../../model/fields.ts";
import { fieldsAt, listAt } from "../../model/fields.ts";
import type { KubeObject } from "../../model/objects.ts";
import { KUSTOMIZE_GROUP, labelOf, objectOf, objectsOf } from "../../model/objects.ts";
import { parseDocuments, toYaml } from "../../model/yaml.ts";
import type { Session } from "../session.ts";
import { session } from "../session.ts";
import type { Build, Failure } from "./flux-run.ts";
import { kustomizationFor, runFlux } from "./flux-run.ts";
import { onFreeCore } from "./programs.ts";

const MOST_BUILDS = 50;
const MOST_BYTES = 4_000_000;

const NAMESPACE = "flux-prune-guard";
const [NAME_LABEL, NAMESPACE_LABEL] = [`${KUSTOMIZE_GROUP}/name`, `${KUSTOMIZE_GROUP}/namespace`];

/** A build's objects, or nothing where it has to run alone. */
type Answer = KubeObject[] | undefined;

interface Waiting {
  readonly build: Build;
  readonly answer: (answer: Answer | Promise<Answer>) => void;
}

const buildOf = (name: string, text: string, { seconds, strict }: Build): Build => ({
  name,
  namespace: NAMESPACE,
  spec: {},
  path: "",
  files: new Map([["objects.yaml", text]]),
  directories: [],
  seconds,
  strict,
});

const TRUE_VERSION = "fluxPruneGuardApiVersion";

/** `--recursive` would follow each Kustomization that a build declares, so a last patch gives it another group. */
const DISGUISE = {
  target: { group: KUSTOMIZE_GROUP, kind: "Kustomization" },
  patch: JSON.stringify([
    { op: "copy", from: "/apiVersion", path: `/${TRUE_VERSION}` },
    { op: "replace", path: "/apiVersion", value: "flux-prune-guard/v1" },
  ]),
};

function disguised({ spec, files }: Build): Fields {
  const mayDeclare = [...files.values()].some((content) => Buffer.from(content).includes(`${KUSTOMIZE_GROUP}/v1`));
  return mayDeclare ? { ...spec, patches: [...listAt(spec, "patches"), DISGUISE] } : spec;
}

function asItself(object: KubeObject): KubeObject {
  const { [TRUE_VERSION]: apiVersion, ...rest } = object.body;
  return apiVersion ? objectOf({ ...rest, apiVersion }) : object;
}

/** One parent lists the builds under made-up names, and flux's owner label tells their objects apart. */
async function together(builds: readonly [Build, ...Build[]]): Promise<Answer[] | Failure> {
  const [first] = builds;
  const children = [
    ...builds.map((build, index) => ({
      ...build,
      spec: disguised(build),
      name: `member-${index}`,
      namespace: NAMESPACE,
    })),
    buildOf("last", toYaml({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "last" } }), first),
  ];
  const list = children.map((child) => JSON.stringify(kustomizationFor(child))).join("\n---\n");
  const output = await runFlux(buildOf("parent", list, first), children);
  if (typeof output !== "string") return output;

  // The parent's own objects come first, and only repeat the specs.
  const text = output.split("\n---\n").slice(children.length).join("\n---\n");
  const objects = objectsOf(parseDocuments(text, "The output of flux build"));
  const byOwner = groupBy(objects, (object) => labelOf(object, NAME_LABEL));
  const isWhole =
    objects.at(-1)?.name === "last" && objects.every((each) => labelOf(each, NAMESPACE_LABEL) === NAMESPACE);
  if (!isWhole) return [];
  return builds.map(({ name, namespace }, index) => {
    const own = byOwner.get(`member-${index}`) ?? [];
    const labels = { [NAME_LABEL]: name, [NAMESPACE_LABEL]: namespace };
    for (const { body } of own) Object.assign(fieldsAt(body, "metadata", "labels"), labels);
    return own.map(asItself);
  });
}

/** One bad build fails its group. Only a build that ran alone may be called broken. */
async function answersFor(builds: readonly Build[]): Promise<Answer[]> {
  const [first, ...rest] = builds;
  if (!first || rest.length === 0) return builds.map(() => undefined);
  // If the group crashes or times out, each build runs alone, so that the error names the one at fault.
  const result = await onFreeCore(() => together([first, ...rest])).catch((error: unknown) => {
    if (error instanceof GuardError) return [];
    throw error;
  });
  if (Array.isArray(result)) return builds.map((_, index) => result[index]);
  // flux often names the directory. Otherwise the group is halved.
  const named = Number(/\bmember-(\d+)\b/.exec(result.failure)?.[1]);
  const cuts = named < builds.length ? [0, named, named + 1] : [0, Math.ceil(builds.length / 2)];
  return (await Promise.all(cuts.map((start, index) => answersFor(builds.slice(start, cuts[index + 1]))))).flat();
}

function dispatch(waiting: readonly Waiting[]): void {
  for (const alike of groupBy(waiting, ({ build }) => `${build.strict} ${build.seconds}`).values()) {
    const bytes = sumBy(alike, ({ build }) => sumBy([...build.files.values()], ({ length }) => length));
    const groups = Math.max(alike.length / MOST_BUILDS, bytes / MOST_BYTES, availableParallelism());
    for (const group of chunk(alike, Math.ceil(alike.length / Math.ceil(groups)))) {
      const answers = answersFor(group.map(({ build }) => build));
      for (const [index, { answer }] of group.entries()) answer(answers.then((all) => all[index]));
    }
  }
}

const queues = new WeakMap<Session, Waiting[]>();

/** Builds in one process with whatever else is waiting when a core is free. It gives nothing if that did not work. */
export function buildWithOthers(build: Build): Promise<Answer> {
  const queue = cached(queues, session(), (): Waiting[] => []);
  if (queue.length === 0) void onFreeCore(() => setImmediate()).then(() => dispatch(queue.splice(0)));
  return new Promise((answer) => queue.push({ build, answer }));
}
