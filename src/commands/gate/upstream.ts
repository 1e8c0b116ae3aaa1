import { existsSync } from "node:fs";
import { join } from "node:path";
import { dataOf } from "../../model/data.ts";
import { GuardError } from "../../model/errors.ts";
import { textAt } from "../../model/fields.ts";
import { idOf, type KubeObject, specOf } from "../../model/objects.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { Git } from "../../system/git/command.ts";
import type { Repository } from "../../system/git/repository.ts";
import { keepSecret } from "../../system/secrets.ts";

/** The Git server or registry that a source fetches from. Every pass calls `tip`, so that has to be cheap. */
export interface Upstream {
  /** The revision that the source would serve without the pin. */
  tip(): Promise<string>;
  /** Fetches both revisions into a local Git repository, where they can be compared. */
  between(pin: string, tip: string): Promise<Stretch>;
}

/**
 * The revisions from the pin to the tip. An OCI artifact's `revision` is its digest, and its `commit` is made locally.
 */
export interface Stretch {
  readonly repository: Repository;
  /** The commit of the pinned revision. */
  readonly base: string;
  /** The revisions at which the pin can stop, oldest first, with the tip last. */
  readonly stops: readonly { readonly revision: string; readonly commit: string }[];
}

/**
 * The server no longer has the pinned revision, as after a force push. Only the allow annotation can then move the pin.
 */
export class LostPinError extends GuardError {}

export type SecretData = Readonly<Record<string, string>>;

/** What it takes to reach a source's upstream. */
export interface Access {
  readonly source: KubeObject;
  /** A private directory that lasts between passes. */
  readonly directory: string;
  readonly seconds: number;
  /** The data of the Secret that this field of the spec names. */
  readonly secretAt: (field: string) => Promise<SecretData>;
}

export async function secretOf(api: ApiServer, source: KubeObject, field: string): Promise<SecretData> {
  const ref = { group: "", kind: "Secret", namespace: source.namespace, name: textAt(specOf(source), field, "name") };
  if (!ref.name) return {};
  const secret = await api.read(ref);
  if (!secret)
    throw new GuardError(
      `${idOf(ref)}, which ${idOf(source)} names, is not in the cluster. Create it, or correct spec.${field}.name.`,
    );
  const data = dataOf(secret);
  keepSecret(Object.entries(data).flatMap(([key, value]) => (key === "username" ? [] : value)));
  return data;
}

export function refuseUnsupported(source: KubeObject): void {
  const spec = specOf(source);
  const provider = textAt(spec, "provider") || "generic";
  const refusal = (feature: string, remedy: string): GuardError =>
    new GuardError(`${idOf(source)} has ${feature}, which the gate does not support. ${remedy}, or leave it ungated.`);
  if (!["generic", "github"].includes(provider))
    throw refusal(`the workload identity of provider: ${provider}`, "Give it a secretRef in place of that provider");
  if (spec.serviceAccountName) throw refusal("serviceAccountName", "Give it a secretRef in place of that");
  // A source that is pinned by spec.ref.commit checks out no tag, so there would be none to verify.
  if (textAt(spec, "verify", "mode").includes("Tag"))
    throw refusal("verification of tags", "Sign its commits and set spec.verify.mode to HEAD");
}

export async function bareRepositoryIn(directory: string): Promise<Repository> {
  const git = new Git(directory, { GIT_DIR: directory });
  if (!existsSync(join(directory, "HEAD"))) await git.text(["init", "--bare"]);
  return { git, urls: [], shallow: false };
}
