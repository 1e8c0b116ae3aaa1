import { cached } from "../../collections.ts";
import { type KubeObject, keyOf, type ObjectRef, OPERATOR_GROUP, SOURCE_GROUP } from "../../model/objects.ts";
import type { Owner } from "../../plan/types.ts";
import type { Found } from "../recipe.ts";
import { artifactsOf, isGenerator } from "../sources/generator.ts";

/** The objects that other owners read, by address: sources, values, variables and inputs. */
export type Catalog = Map<string, Found>;

const isReadable = ({ group, kind }: ObjectRef): boolean =>
  group === SOURCE_GROUP || group === OPERATOR_GROUP || (group === "" && (kind === "ConfigMap" || kind === "Secret"));

const offers = new WeakMap<readonly KubeObject[], [string, KubeObject][]>();

/** Adds what an owner applies. Of two owners of one object, the one nearer the root counts. */
export function addToCatalog(
  catalog: Catalog,
  owner: Pick<Owner, "key" | "target">,
  objects: readonly KubeObject[],
): void {
  const offered = cached(offers, objects, () =>
    objects.flatMap((object) =>
      (isGenerator(object) ? artifactsOf(object) : [object].filter(isReadable)).map((ref): [string, KubeObject] => [
        keyOf(ref),
        object,
      ]),
    ),
  );
  for (const [key, object] of offered)
    cached(catalog, `${owner.target}|${key}`, () => ({ object, provider: owner.key }));
}
