import { isDeepStrictEqual } from "node:util";
import { isKustomization, type ObjectRef, specOf } from "../../model/objects.ts";
import { waitsFor } from "../../plan/owners.ts";
import type { Found, Recipe } from "../recipe.ts";
import { differs, type Pair, type Sides } from "./sides.ts";

/** The builds that the controller can run on its way to the head's state. */
export interface Passes {
  readonly first?: Recipe;
  readonly rivals: readonly Recipe[];
}

/** The base's spec on the head's files. It sees the base's sources and variables, unless it waits for their owner. */
async function firstPass({ base, head }: Sides, pair: Pair): Promise<Recipe | undefined> {
  const { before } = pair;
  if (!before || before.held || !differs(pair)) return undefined;
  const find = (ref: ObjectRef): Found | undefined => {
    const old = base.find(before.home, ref);
    const next = head.find(before.home, ref);
    const provider = next?.provider ?? old?.provider;
    const waits = provider !== undefined && waitsFor(before, provider, (key) => base.nodes.get(key ?? ""));
    return waits ? next : old;
  };
  return (await head.work(before, find)).recipe;
}

export async function passesOf(sides: Sides, pair: Pair): Promise<Passes> {
  const { before, after } = pair;
  if (!before || !isKustomization(before.object)) return { rivals: [] };
  const same = (a: readonly unknown[], b: readonly unknown[]): boolean => isDeepStrictEqual(a, b);
  const others = after?.rivals.filter((rival) => !isDeepStrictEqual(specOf(rival), specOf(after.object))) ?? [];
  // A quarrel that the change does not touch is not the change's doing.
  const touched = differs(pair) || !same(before.rivals.map(specOf), after?.rivals.map(specOf) ?? []);
  const rivals = touched ? await Promise.all(others.map((object) => sides.head.work({ ...before, object }))) : [];
  return { first: await firstPass(sides, pair), rivals: rivals.map(({ recipe }) => recipe) };
}
