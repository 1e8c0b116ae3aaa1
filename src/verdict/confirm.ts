// The advice for a change that is safe only if Flux has applied a protection, when there is no proof that it has.

import { uniq } from "es-toolkit";
import type { Concern } from "../engine/plan/types.ts";
import type { Field } from "../model/field-differences.ts";
import { APPLIED_TRAILER } from "../model/marker.ts";
import { idOf, type ObjectRef } from "../model/objects.ts";
import { asName } from "../model/quoting.ts";
import { sample, shellQuote } from "../model/text.ts";
import type { Step } from "./advice.ts";

export interface Unconfirmed {
  readonly cluster: string;
  readonly owner: ObjectRef;
  readonly object: ObjectRef;
  readonly protection: string;
  readonly fields: readonly Field[];
  /** The commit that added the protection. */
  readonly commit: string;
}

const named = ({ protection, object, commit }: Unconfirmed): string =>
  `${protection} on ${idOf(object)} (from ${commit.slice(0, 8)})`;

export function unconfirmedConcern(each: Unconfirmed): Concern {
  const { cluster, owner, object } = each;
  const message = `This change is safe only if Flux has applied ${named(each)}, and nothing shows that it has.`;
  return { rule: "unconfirmed", cluster, owner, object, message };
}

const variableFor = (cluster: string): string => `CONTEXT_${cluster.replace(/[^a-z\d]+/gi, "_").toUpperCase()}`;

const jsonPathOf = ({ path }: Field): string =>
  `{${path.map((key) => (key === "*" ? "[*]" : `.${key.replace(/[^\w/-]/g, "\\$&")}`)).join("")}}`;

/**
 * Shell functions for the command that we print. `has` exits with an error unless the live object has the value, and
 * `lacks` if it does. Their arguments are the value, a JSONPath, and then those of `kubectl get`. If kubectl fails,
 * both exit, so that an unreachable cluster confirms nothing.
 */
const SHELL_FUNCTIONS = {
  has: `has() { want=$1 at=$2; shift 2; got=$(kubectl get "$@" -o "jsonpath=$at") || exit; case " $got " in *" $want "*) ;; *) echo "$1 does not have $want yet" >&2; exit 1 ;; esac; }`,
  lacks: `lacks() { want=$1 at=$2; shift 2; got=$(kubectl get "$@" -o "jsonpath=$at") || exit; case " $got " in *" $want "*) echo "$1 still has $want" >&2; exit 1 ;; esac; }`,
};

function checksOf({ cluster, object, fields }: Unconfirmed, byContext: boolean): string[] {
  const { group, kind, namespace, name } = object;
  const where = [
    shellQuote(`${kind}${group && `.${group}`}/${name}`),
    ...(namespace ? [`--namespace ${shellQuote(namespace)}`] : []),
    ...(byContext ? [`--context "\${${variableFor(cluster)}:?}"`] : []),
  ];
  return fields.map((field) =>
    [
      field.isUnwanted ? "lacks" : "has",
      shellQuote(field.path.includes("dependsOn") ? asName(field.value) : field.value),
      shellQuote(jsonPathOf(field)),
      ...where,
    ].join(" "),
  );
}

/**
 * A shell command that reads the live objects, and commits the trailer only if all have their protections. It runs in a
 * subshell, so that `exit` does not close the user's terminal. Each of `commits` is an id, or shell that prints one.
 */
export function confirmCommand(all: readonly Unconfirmed[], commits: readonly string[], byContext: boolean): string {
  const checks = uniq(all.flatMap((each) => checksOf(each, byContext)));
  const used = Object.entries(SHELL_FUNCTIONS).filter(([name]) => checks.some((check) => check.startsWith(name)));
  const trailers = commits.map((commit) => `--trailer "${APPLIED_TRAILER}: ${commit}"`);
  const commit = ["git commit --allow-empty -m 'Confirm that Flux has applied the protections'", ...trailers].join(" ");
  return ["(", ...[...used.map(([, text]) => text), ...checks, commit].map((line) => `  ${line}`), ")"].join("\n");
}

/**
 * Whether the command has to name kubectl contexts. It does with several clusters, or with a remote one that an owner
 * reaches by its kubeConfig.
 */
export const needsContexts = (all: readonly Unconfirmed[], isFleet: boolean): boolean =>
  isFleet || all.some(({ cluster }) => cluster.includes("@"));

export const contextAdvice = (all: readonly Unconfirmed[]): string =>
  `First set ${uniq(all.map(({ cluster }) => `${variableFor(cluster)} to the kubectl context of ${cluster}`)).join(", and ")}.`;

export function confirmingSteps(all: readonly Unconfirmed[], commits: readonly string[], isFleet: boolean): Step[] {
  const byContext = needsContexts(all, isFleet);
  const text = [
    `The change is safe once Flux has applied ${sample(uniq(all.map(named)))}.`,
    byContext ? contextAdvice(all) : "Point kubectl at the cluster.",
    `Then run this on the branch, and push. It reads the objects, and adds the trailer ${APPLIED_TRAILER} only if they have the protection.`,
  ];
  return [
    {
      title: "Confirm that the cluster has the protection",
      text: text.join(" "),
      code: { language: "sh", text: `${confirmCommand(all, commits, byContext)}\n` },
    },
    {
      title: "To skip this step in future",
      text: "Have Flux post commit statuses, with a Provider for your forge and an Alert for your Kustomizations. In CI, a successful status proves what a Kustomization has applied.",
    },
  ];
}
