import { isKustomization, isResourceSet, isSecret, type KubeObject, keyOf, specOf } from "../../model/objects.ts";
import type { Holding } from "../../model/owners.ts";
import { ForbiddenError, inventoryOf, type ObjectReader } from "./reader.ts";

/** What has been read from the cluster so far. */
export class LiveObjects {
  readonly #cluster: ObjectReader;
  readonly #asked = new Set<string>();
  readonly #objects = new Map<string, KubeObject>();

  constructor(cluster: ObjectReader) {
    this.#cluster = cluster;
  }

  find(object: KubeObject): KubeObject | undefined {
    return this.#objects.get(keyOf(object));
  }

  /** Reads the objects that have not been asked for yet, and tells whether there were any. Secrets are never read. */
  async read(objects: readonly KubeObject[]): Promise<boolean> {
    const wanted = objects.filter((object) => !isSecret(object) && !this.#asked.has(keyOf(object)));
    for (const object of wanted) this.#asked.add(keyOf(object));
    for (const [key, object] of await this.#cluster.get(wanted)) this.#objects.set(key, object);
    return wanted.length > 0;
  }

  /**
   * Reads the objects that would be deleted, to see their live protections. It skips those of an owner with a
   * `kubeConfig`, which are in another cluster.
   */
  readLosses(losses: readonly Holding[]): Promise<boolean> {
    return this.read(losses.filter(({ owner }) => !owner.target).map(({ object }) => object));
  }

  /** Like `readLosses`, but a missing permission is no error. It returns the kinds that the token may not read. */
  async tryLosses(losses: readonly Holding[]): Promise<{ more: boolean; refused: string[] }> {
    const kinds = [...new Set(losses.map(({ object }) => object.kind))];
    const refused: string[] = [];
    const results = await Promise.all(
      kinds.map((kind) =>
        this.readLosses(losses.filter(({ object }) => object.kind === kind)).catch((error: unknown) => {
          if (!(error instanceof ForbiddenError)) throw error;
          refused.push(kind);
          return false;
        }),
      ),
    );
    return { more: results.includes(true), refused: refused.sort() };
  }

  /** Reads an owner and every Kustomization or ResourceSet below it. */
  async readTree(roots: readonly KubeObject[]): Promise<void> {
    const seen = new Set(roots.map(keyOf));
    for (let owners = roots; owners.length > 0; ) {
      await this.read(owners);
      const below = owners.flatMap((owner) => {
        const live = this.find(owner);
        return live && !specOf(live).kubeConfig ? (inventoryOf(live) ?? []) : [];
      });
      owners = below.filter((object) => (isKustomization(object) || isResourceSet(object)) && !seen.has(keyOf(object)));
      for (const owner of owners) seen.add(keyOf(owner));
    }
  }
}
