// Builds a Kustomization whose remote bases cannot be fetched.

import { annotationOf } from "../../model/objects.ts";
import { childOf, parentOf } from "../../model/paths.ts";
import { toYaml } from "../../model/yaml.ts";
import { bytesOf, textOf } from "../../system/git/trees.ts";
import { type BuildResult, fluxBuild } from "../../system/programs/flux-build.ts";
import type { Build } from "../../system/programs/flux-run.ts";
import type { Inputs } from "../kustomize/inputs.ts";
import { isRemote, withoutRemotes } from "../kustomize/references.ts";

const STAND_IN = "flux-prune-guard/stand-in";
const STAND_IN_FILE = "flux-prune-guard-stand-ins.yaml";
const MOST_STAND_INS = 25;
const UNMATCHED_PATCH = /no matches for Id (\w+)\.([^.\s]+)\.([^/\s]+)\/([^\s;]+)\.([^.\s;]+);/;
const UNMATCHED_GENERATOR = /Kind:"(\w+)"[^}]*\}, Name:"([^"]+)", Namespace:"([^"]*)"\} does not exist; cannot merge/;
const UNMATCHED_OTHER = /nothing selected by|cannot be mapped to a field|does not match a config with/;

/** The build wants an object that a remote base may hold. */
export const needsRemote = (failure: string): boolean =>
  [UNMATCHED_PATCH, UNMATCHED_GENERATOR, UNMATCHED_OTHER].some((symptom) => symptom.test(failure));

const standIn = (apiVersion: string, kind: string, name?: string, namespace?: string): string =>
  toYaml({
    apiVersion,
    kind,
    metadata: { name, namespace: namespace || undefined, annotations: { [STAND_IN]: "true" } },
  });

/** An empty object for a patch or a generator to land on, whose real target is in the remote base. */
function standInFor(failure: string): string | undefined {
  const [, generated, ...identity] = UNMATCHED_GENERATOR.exec(failure) ?? [];
  if (generated) return standIn("v1", generated, ...identity);
  const [, kind, version = "", group, name, namespace] = UNMATCHED_PATCH.exec(failure) ?? [];
  const apiVersion = group === "[noGrp]" ? version : `${group}/${version}`;
  return kind && standIn(apiVersion, kind, name, namespace?.replace("[noNs]", ""));
}

const needed = new WeakMap<object, Promise<readonly string[]>>();

/** Builds with each remote base taken to be empty, so that the local files beside it are still judged. */
export async function buildOffline(build: Build, inputs: Inputs, mayShare: boolean): Promise<BuildResult> {
  // Each missing patch target costs one failed build to discover. So first try the stand-ins that an earlier build of
  // the same kustomization file needed.
  const [list = ""] = inputs.remotes.keys();
  const file = inputs.files.get(list);
  const key = file ? bytesOf(file) : inputs;
  const known = needed.get(key);
  const guessed = known && (await withStandIns(build, inputs, mayShare, await known));
  if (guessed && "objects" in guessed) return guessed;
  const result = withStandIns(build, inputs, mayShare);
  if (!known)
    needed.set(
      key,
      result.then(
        ({ standIns = [] }) => standIns,
        () => [],
      ),
    );
  return result;
}

async function withStandIns(
  build: Build,
  inputs: Inputs,
  mayShare: boolean,
  known?: readonly string[],
): Promise<BuildResult & { standIns?: readonly string[] }> {
  const lists = [...inputs.remotes.keys()].flatMap((path) => {
    const file = inputs.files.get(path);
    return file ? [{ path, file }] : [];
  });
  const { components } = build.spec;
  const spec = Array.isArray(components)
    ? { ...build.spec, components: components.filter((each) => !isRemote(String(each))) }
    : build.spec;
  // A patch whose target is in the remote base fails until it has a stand-in, and would fail every build that shares
  // the process. Such a build runs alone unless its stand-ins are known.
  const isPlain = ![...inputs.patches].some((file) => /patch|behavior/i.test(textOf(file)));
  const standIns = [...(known ?? [])];
  for (;;) {
    const files = new Map(build.files);
    lists.forEach(({ path, file }, index) => {
      const hosts = index === 0 && standIns.length > 0;
      files.set(path, withoutRemotes(file, hosts ? [STAND_IN_FILE] : []));
      if (hosts) files.set(childOf(parentOf(path), STAND_IN_FILE), standIns.join("---\n"));
    });
    const result = await fluxBuild(
      { ...build, spec, files },
      mayShare && (isPlain || standIns.length === known?.length),
    );
    if ("objects" in result)
      return { objects: result.objects.filter((object) => !annotationOf(object, STAND_IN)), standIns };
    const next = standInFor(result.failure);
    if (!next || standIns.includes(next) || standIns.length === MOST_STAND_INS) return result;
    standIns.push(next);
  }
}
