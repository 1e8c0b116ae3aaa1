// source-controller clones the whole history each time that it looks at spec.ref.commit. So the gate leaves that empty
// where it can, and the API server refuses to record any artifact but the pin's, which is all that Flux's readers go by.
// Suspending would break `flux reconcile` and `flux suspend`, and the source's owner would put a long interval back.

import type { Fields } from "../../model/fields.ts";
import { type KubeObject, SOURCE_GROUP } from "../../model/objects.ts";
import type { ApiServer } from "../../system/cluster/api-server.ts";
import { messageOf } from "../../system/secrets.ts";
import { HELD, MANAGER, PIN } from "./source.ts";

const annotation = (key: string): string => `string(oldObject.metadata.?annotations[?'${key}'].orValue(''))`;
const revisionOf = (object: string): string => `string(${object}.?status.?artifact.?revision.orValue(''))`;

/** The spec of the ValidatingAdmissionPolicy. Taking spec.ref.commit off a source frees it, as it does without one. */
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
      expression: `variables.revision in ['', ${revisionOf("oldObject")}] || variables.revision.endsWith(':' + variables.pin)`,
      message: "flux-prune-guard has not let this revision through yet.",
    },
    // Or source-controller would report a held revision as stored, in Ready and in an alert at each retry.
    {
      expression:
        "variables.held == '' || object.status.conditions == oldObject.status.conditions || object.status.conditions.all(each, each.message == variables.held)",
      messageExpression: "variables.held",
    },
  ],
});

/** Tried, not read: a policy can be there and be unbound, edited or not yet loaded. Any doubt counts as no. */
export function isEnforced(api: ApiServer, source: KubeObject): Promise<boolean> {
  const artifact = { revision: "probe", digest: "sha256:0", path: "", url: "", lastUpdateTime: "2000-01-01T00:00:00Z" };
  return api.patchStatus(source, { status: { artifact } }, { fieldManager: MANAGER, dryRun: "All" }).then(
    () => false,
    (error: unknown) => messageOf(error).includes("denied request: flux-prune-guard"),
  );
}
