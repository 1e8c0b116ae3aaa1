import type { Hazard } from "./hazard.ts";
import { changes, field, finalizer, now, onDeletion, onEdit, was, wasOn } from "./terms.ts";

const CLOUD = "it owns a cloud resource";

const INSTALLED = "it takes all that it installed";
const ARGO_FINALIZER = "^resources-finalizer.argocd.argoproj.io";
const APPLICATIONS_CASCADE = `!(${wasOn("syncPolicy.preserveResourcesOnDeletion")}) || ${finalizer(ARGO_FINALIZER, "spec.template.metadata")}`;

/** The test holds for some element of a list generator, also one inside a matrix. The test calls that element `item`. */
const someElement = (side: typeof was, item: string, test: string): string =>
  `${side("generators", "[]")}.exists(g, ${field("g", "matrix.generators", "[g]")}.exists(h, ${field("h", "list.elements", "[]")}.exists(${item}, ${test})))`;

const APPLICATION_NAME = "template.metadata.name";
/** The elements `a` and `b` agree in each key that the name's template uses, so they stand for one Application. */
const SAME_APPLICATION = `a.all(k, !${was(APPLICATION_NAME)}.matches('[{][{][^}]*\\\\b' + k + '\\\\b') || (k in b && b[k] == a[k]))`;

const isInstalled = (chart: string): string => `${field(chart, "helmChartAction", "''")} != 'Uninstall'`;
const SAME_RELEASE = ["releaseName", "releaseNamespace"]
  .map((key) => `${field("a", key, "''")} == ${field("b", key, "''")}`)
  .join(" && ");

/** A plan to destroy does nothing until it is approved or forced. `force` applies it even under `planOnly`. */
const destroying = (side: typeof was): string =>
  `${side("destroy", "false")} == true && (${side("force", "false")} == true || ` +
  `(${side("planOnly", "false")} != true && !(${side("approvePlan")} in ['', 'disable'])))`;

export const DELIVERY_HAZARDS: readonly Hazard[] = [
  {
    group: "infra.contrib.fluxcd.io",
    kinds: "Terraform",
    reason: CLOUD,
    source: "flux-iac/tofu-controller@0aaf648c714a controllers/tf_controller_finalizer.go",
    when: onDeletion(wasOn("destroyResourcesOnDeletion")),
  },
  {
    group: "infra.contrib.fluxcd.io",
    kinds: "Terraform",
    reason: "spec.destroy destroys all that it manages",
    source: "flux-iac/tofu-controller@2ddd913ecaa1 controllers/tf_controller_apply.go",
    when: onEdit(destroying(now), `!(${destroying(was)}) || ${now("approvePlan")} != ${was("approvePlan")}`),
  },
  {
    group: "app.terraform.io",
    kinds: "Workspace",
    reason: CLOUD,
    source: "hashicorp/hcp-terraform-operator@043de678b2cd internal/controller/workspace_controller_deletion_policy.go",
    when: onDeletion(`${was("deletionPolicy")} in ['destroy', 'force']`),
  },
  {
    group: "app.terraform.io",
    kinds: "Module",
    reason: CLOUD,
    source: "hashicorp/hcp-terraform-operator@27413a10363a internal/controller/module_controller_deletion_policy.go",
    when: onDeletion(`${wasOn("destroyOnDeletion")} || ${was("deletionPolicy")} == 'destroy'`),
  },
  {
    group: "argoproj.io",
    kinds: "Application",
    reason: "its finalizer deletes all that it deployed",
    source: "argoproj/argo-cd@13ac41117f19 pkg/apis/application/v1alpha1/application_defaults.go",
    when: onDeletion(finalizer(ARGO_FINALIZER)),
  },
  {
    group: "argoproj.io",
    kinds: "ApplicationSet",
    reason: "it takes its Applications, and all that they deployed",
    source: "argoproj/argo-cd@016ce7eb152c applicationset/utils/utils.go",
    when: onDeletion(APPLICATIONS_CASCADE),
  },
  {
    group: "argoproj.io",
    kinds: "ApplicationSet",
    reason: "an Application is no longer generated under its name, and takes all that it deployed",
    source: "argoproj/argo-cd@016ce7eb152c applicationset/utils/utils.go",
    when: onEdit(
      APPLICATIONS_CASCADE,
      `${changes(APPLICATION_NAME)} || ${someElement(was, "a", `!${someElement(now, "b", SAME_APPLICATION)}`)}`,
    ),
  },
  {
    group: "{kappctrl.k14s.io,packaging.carvel.dev}",
    kinds: "App PackageInstall",
    reason: INSTALLED,
    source: "carvel-dev/kapp-controller@03c47274c91c pkg/app/app_deploy.go",
    when: onDeletion(`!(${wasOn("noopDelete")})`),
  },
  {
    group: "fleet.cattle.io",
    kinds: "GitRepo HelmOp Bundle",
    reason: INSTALLED,
    source: "rancher/fleet@0037821f1e29 internal/helmdeployer/delete.go",
    when: onDeletion(`!(${wasOn("keepResources")})`),
  },
  {
    group: "helm.cattle.io",
    kinds: "HelmChart",
    reason: INSTALLED,
    source: "k3s-io/helm-controller",
  },
  {
    group: "config.projectsveltos.io",
    kinds: "ClusterProfile Profile",
    reason: INSTALLED,
    source: "projectsveltos/addon-controller@0789eacb51c9 api/v1beta1/spec.go",
    when: onDeletion(`${was("stopMatchingBehavior")} != 'LeavePolicies'`),
  },
  {
    group: "config.projectsveltos.io",
    kinds: "ClusterProfile Profile",
    reason: "a chart that it no longer lists, or lists with helmChartAction: Uninstall, is uninstalled",
    source: "projectsveltos/addon-controller@0789eacb51c9 api/v1beta1/spec.go",
    when: onEdit(
      `${was("helmCharts", "[]")}.exists(a, ${isInstalled("a")} && !${now("helmCharts", "[]")}.exists(b, ${SAME_RELEASE} && ${isInstalled("b")}))`,
    ),
  },
  {
    // A Subscription of the older OLM leaves its operator and the CRDs.
    group: "olm.operatorframework.io",
    kinds: "ClusterExtension",
    reason: "it takes its operator's CRDs, and every object of their kinds",
    source: "operator-framework/operator-controller",
  },
  {
    group: "pulumi.com",
    kinds: "Stack",
    reason: CLOUD,
    source: "pulumi/pulumi-kubernetes-operator@020f7c13de5c operator/api/pulumi/shared/stack_types.go",
    when: "object == null && oldObject.?spec.?destroyOnFinalize.orValue(false) == true",
  },
];
