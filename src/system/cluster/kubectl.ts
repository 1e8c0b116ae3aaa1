import { groupBy } from "../../model/collections.ts";
import { GuardError } from "../../model/errors.ts";
import { listAt, textAt } from "../../model/fields.ts";
import { idOf, type KubeObject, keyOf, type ObjectRef, objectsOf } from "../../model/objects.ts";
import { clip, oneLine } from "../../model/text.ts";
import { kubectl, onFreeCore } from "../programs/programs.ts";
import { scratchDirectory } from "../scratch.ts";

export class ForbiddenError extends GuardError {}

const NAMES_PER_CALL = 200;

export function refusalIn(stderr: string): ForbiddenError | undefined {
  const [, verb, resource, group, namespace] =
    /cannot (\w+) resource "([^"]+)" in API group "([^"]*)"(?: in the namespace "([^"]+)")?/.exec(stderr) ?? [];
  if (!verb) return undefined;
  const where = namespace ? ` in the namespace ${namespace}` : "";
  return new ForbiddenError(
    `The cluster's token lacks a permission: ${verb} on ${resource} in the API group "${group}"${where}. Add it to the role.`,
  );
}

export interface ObjectReader {
  contextName(): Promise<string>;
  /** Those of the objects that exist, by key. */
  get(refs: readonly ObjectRef[]): Promise<Map<string, KubeObject>>;
}

/** Reads objects by name, through kubectl. It sends nothing but GET. */
export class Cluster implements ObjectReader {
  readonly #flags: readonly string[];
  readonly #seconds: number;

  constructor(context: string | undefined, seconds: number) {
    this.#flags = [`--cache-dir=${scratchDirectory("kubectl")}`, ...(context ? [`--context=${context}`] : [])];
    this.#seconds = seconds;
  }

  async #kubectl(args: readonly string[]): Promise<string | undefined> {
    const options = { label: "kubectl", seconds: this.#seconds };
    const { exitCode, stdout, stderr } = await onFreeCore(() => kubectl([...this.#flags, ...args], options));
    if (exitCode === 0) return stdout;
    if (/doesn't have a resource type/.test(stderr) && !/couldn't get|unable to retrieve/i.test(stderr))
      return undefined;
    const reason = clip(oneLine(stderr.trim().split("\n").at(-1) ?? ""), 500);
    throw (
      refusalIn(stderr) ?? new GuardError(`The cluster cannot be read; check the kubeconfig and its token. ${reason}`)
    );
  }

  /** The context in use. Without one kubectl would try a default address, so that is an error. */
  async contextName(): Promise<string> {
    const config: unknown = JSON.parse((await this.#kubectl(["config", "view", "--minify", "-o", "json"])) ?? "{}");
    return textAt(config, "current-context");
  }

  async get(refs: readonly ObjectRef[]): Promise<Map<string, KubeObject>> {
    const groups = groupBy(refs, ({ group, kind, namespace }) => `${group}/${kind}/${namespace}`).values();
    const batches = [...groups].flatMap((group) => {
      let index = 0;
      return [...groupBy(group, () => String(Math.floor(index++ / NAMES_PER_CALL))).values()];
    });
    const found = await Promise.all(
      batches.map(async (batch) => {
        const { group, kind, namespace } = batch[0];
        const flags = ["--ignore-not-found", "-o", "json", ...(namespace ? [`--namespace=${namespace}`] : [])];
        const resource = group ? `${kind}.${group}` : `${kind}.v1.`;
        const json = await this.#kubectl(["get", ...flags, "--", resource, ...batch.map(({ name }) => name)]);
        return json ? objectsOf([JSON.parse(json)]) : [];
      }),
    );
    return new Map(found.flat().map((object) => [keyOf(object), object]));
  }
}

/** An owner's `status.inventory`, or undefined if it has none. */
export function inventoryOf(owner: KubeObject): KubeObject[] | undefined {
  const entries = listAt(owner.body, "status", "inventory", "entries");
  if (entries.length === 0 && !textAt(owner.body, "status", "lastAppliedRevision")) return undefined;
  return entries.map((entry) => {
    // A name can hold an underscore, so the id is split from both ends. RBAC names have __ for a colon.
    const [, namespace = "", name = "", group = "", kind] =
      /^([^_]*)_(.+)_([^_]*)_([^_]+)$/.exec(textAt(entry, "id")) ?? [];
    if (!kind) throw new GuardError(`The inventory of ${idOf(owner)} has an entry that cannot be read.`);
    const apiVersion = [group, textAt(entry, "v")].filter(Boolean).join("/");
    const rbac = group === "rbac.authorization.k8s.io";
    return { group, kind, namespace, name: rbac ? name.replaceAll("__", ":") : name, body: { apiVersion } };
  });
}
