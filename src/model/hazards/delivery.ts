import type { Hazard } from "./hazard.ts";
import { annotation, drops, field, finalizer, now, onDeletion, onEdit, was, wasOn } from "./terms.ts";

const CLOUD = "it owns a cloud resource";

const INSTALLED = "it takes all that it installed";
const ARGO_FINALIZER = "^resources-finalizer.argocd.argoproj.io";
const APPLICATIONS_CASCADE = `!(${wasOn("syncPolicy.preserveResourcesOnDeletion")}) || ${finalizer(ARGO_FINALIZER, "spec.template.metadata")}`;
const elements = (generator: string): string => `size(${field(generator, "list.elements", "[]")})`;

/** A plan to destroy does nothing until it is approved or forced. */
const destroying = (side: typeof was): string =>
  `${side("destroy", "false")} == true && ${side("planOnly", "false")} != true && ` +
  `(!(${side("approvePlan")} in ['', 'disable']) || ${side("force", "false")} == true)`;

export const DELIVERY_HAZARDS: readonly Hazard[] = [
  {
    group: "infra.contrib.fluxcd.io",
    kinds: "Terraform",
    reason: CLOUD,
    source: "flux-iac/tofu-controller controllers/tf_controller_finalizer.go",
    when: onDeletion(wasOn("destroyResourcesOnDeletion")),
  },
  {
    group: "infra.contrib.fluxcd.io",
    kinds: "Terraform",
    reason: "spec.destroy destroys all that it manages",
    source: "flux-iac/tofu-controller controllers/tf_controller_plan.go",
    when: onEdit(destroying(now), `!(${destroying(was)}) || ${now("approvePlan")} != ${was("approvePlan")}`),
  },
  {
    group: "app.terraform.io",
    kinds: "Workspace",
    reason: CLOUD,
    source: "hashicorp/hcp-terraform-operator internal/controller/workspace_controller_deletion_policy.go",
    when: onDeletion(`${was("deletionPolicy")} in ['destroy', 'force']`),
  },
  {
    group: "app.terraform.io",
    kinds: "Module",
    reason: CLOUD,
    source: "hashicorp/hcp-terraform-operator api/v1alpha2/module_types.go",
    when: onDeletion(`${wasOn("destroyOnDeletion")} || ${was("deletionPolicy")} == 'destroy'`),
  },
  {
    group: "argoproj.io",
    kinds: "Application",
    reason: "its finalizer deletes all that it deployed",
    source: "argoproj/argo-cd docs/user-guide/app_deletion.md",
    when: onDeletion(finalizer(ARGO_FINALIZER)),
  },
  {
    group: "argoproj.io",
    kinds: "ApplicationSet",
    reason: "it takes its Applications, and all that they deployed",
    source: "argoproj/argo-cd docs/operator-manual/applicationset/Application-Deletion.md",
    when: onDeletion(APPLICATIONS_CASCADE),
  },
  {
    group: "argoproj.io",
    kinds: "ApplicationSet",
    reason: "an element leaves its list, and that Application takes all that it deployed",
    source: "argoproj/argo-cd docs/operator-manual/applicationset/Application-Deletion.md",
    when: onEdit(
      APPLICATIONS_CASCADE,
      `!(${now("syncPolicy.applicationsSync")} in ['create-only', 'create-update'])`,
      `${was("generators", "[]")}.exists(a, ${now("generators", "[]")}.all(b, has(b.list) && ${elements("b")} < ${elements("a")}))`,
    ),
  },
  {
    group: "{kappctrl.k14s.io,packaging.carvel.dev}",
    kinds: "App PackageInstall",
    reason: INSTALLED,
    source: "carvel-dev/kapp-controller pkg/app/app_deploy.go",
    when: onDeletion(`!(${wasOn("noopDelete")})`),
  },
  {
    group: "fleet.cattle.io",
    kinds: "GitRepo HelmOp Bundle",
    reason: INSTALLED,
    source: "rancher/fleet KeepResources",
    when: onDeletion(`!(${wasOn("keepResources")})`),
  },
  {
    group: "helm.cattle.io",
    kinds: "HelmChart",
    reason: INSTALLED,
    source: "k3s-io/helm-controller pkg/controllers/chart/chart.go",
    when: onDeletion(`!${annotation("helmcharts.helm.cattle.io/unmanaged")}.hasValue()`),
  },
  {
    group: "config.projectsveltos.io",
    kinds: "ClusterProfile Profile",
    reason: INSTALLED,
    source: "projectsveltos/addon-controller isLeavePolicies",
    when: onDeletion(`${was("stopMatchingBehavior")} != 'LeavePolicies'`),
  },
  {
    group: "config.projectsveltos.io",
    kinds: "ClusterProfile Profile",
    reason: "a chart that it no longer lists is uninstalled",
    source: "projectsveltos/addon-controller undeployStaleReleases",
    when: onEdit(drops("helmCharts", "releaseName")),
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
    source: "pulumi/pulumi-kubernetes-operator DestroyOnFinalize",
    when: "object == null && oldObject.?spec.?destroyOnFinalize.orValue(false) == true",
  },
];
