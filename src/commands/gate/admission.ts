// The gate pins a GitRepository with an admission policy where it can. Setting spec.ref.commit would work too, but
// source-controller then clones the whole history at every interval. So the gate leaves that field empty, and the API
// server refuses to put any revision but the pinned one in status.artifact, which is all that Flux's other controllers
// read. Suspending the source would break `flux reconcile` and `flux suspend`, and a long interval would be reverted by
// the Kustomization that applies the source.

import type { Fields } from "../../model/fields.ts";
import { type KubeObject, SOURCE_GROUP } from "../../model/objects.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { messageOf } from "../../system/secrets.ts";
import { HELD, MANAGER, PIN } from "./source.ts";

const annotation = (key: string): string => `string(oldObject.metadata.?annotations[?'${key}'].orValue(''))`;
const revisionOf = (object: string): string => `string(${object}.?status.?artifact.?revision.orValue(''))`;

/**
 * The spec of the ValidatingAdmissionPolicy. It applies only while spec.ref.commit is present, even if empty. So
 * removing that field releases the source, whichever way it was pinned.
 */
export const admissionSpecFor = (names: readonly string[]): Fields => ({
  failurePolicy: "Fail",
  matchConstraints: {
    resourceRules: [
      {
        apiGroups: [SOURCE_GROUP],
        apiVersions: ["*"],
        operations: ["UPDATE"],
        resources: ["gitrepositories/status"],
        resourceNames: names,
      },
    ],
  },
  // The policy lists sources only by name, so also require our annotation or our field manager. That leaves out a
  // source of the same name in another namespace.
  matchConditions: [
    {
      name: "gated",
      expression: `${annotation(PIN)} != '' || oldObject.metadata.?managedFields.orValue([]).exists(each, each.?manager.orValue('') == '${MANAGER}')`,
    },
    { name: "pinned", expression: "oldObject.spec.?ref.?commit.hasValue()" },
  ],
  variables: Object.entries({
    commit: "string(oldObject.spec.ref.commit)",
    pin: `variables.commit != '' ? variables.commit : ${annotation(PIN)}`,
    held: `variables.commit != '' ? '' : ${annotation(HELD)}`,
    revision: revisionOf("object"),
  }).map(([name, expression]) => ({ name, expression })),
  validations: [
    {
      // The artifact may be removed, stay as it is, or become the pinned revision.
      expression: `variables.revision in ['', ${revisionOf("oldObject")}] || variables.revision.endsWith(':' + variables.pin)`,
      message: "flux-prune-guard has not let this revision through yet.",
    },
    // While a revision is held, refuse source-controller's changes to the conditions too. It would otherwise report the
    // held revision as stored, in the Ready condition and in an alert at each retry.
    {
      expression:
        "variables.held == '' || object.status.conditions == oldObject.status.conditions || object.status.conditions.all(each, each.message == variables.held)",
      messageExpression: "variables.held",
    },
  ],
});

/**
 * Tests the admission policy with a dry-run write that it must refuse. Reading the policy would not be enough, since it
 * can exist and be unbound, edited or not yet loaded. Any answer but its refusal counts as not enforced.
 */
export function isEnforced(api: ApiServer, source: KubeObject): Promise<boolean> {
  const artifact = { revision: "probe", digest: "sha256:0", path: "", url: "", lastUpdateTime: "2000-01-01T00:00:00Z" };
  return api.patchStatus(source, { status: { artifact } }, { fieldManager: MANAGER, dryRun: "All" }).then(
    () => false,
    (error: unknown) => messageOf(error).includes("denied request: flux-prune-guard"),
  );
}
