import type { Hazard } from "./hazard.ts";

const CLOUD = "it owns a cloud resource";

export const DELIVERY_HAZARDS: readonly Hazard[] = [
  {
    group: "pulumi.com",
    kinds: "Stack",
    reason: CLOUD,
    source: "pulumi/pulumi-kubernetes-operator",
    when: "object == null && oldObject.?spec.?destroyOnFinalize.orValue(false) == true",
  },
  {
    group: "infra.contrib.fluxcd.io",
    kinds: "Terraform",
    reason: CLOUD,
    source: "flux-iac/tofu-controller",
    when: "object == null && oldObject.?spec.?destroyResourcesOnDeletion.orValue(true) != false",
  },
  { group: "app.terraform.io", kinds: "Workspace Module", reason: CLOUD, source: "hashicorp/hcp-terraform-operator" },
];
