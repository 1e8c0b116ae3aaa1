import manifest from "../../../package.json";
import { PROJECT } from "../../model/project.ts";
import { oneLine } from "../../model/text.ts";
import { toYaml } from "../../model/yaml.ts";
import type { Inference } from "../../render/sources/source.ts";
import { DEFAULT_LIMITS } from "../../verdict/settings.ts";
import type { Audit } from "../audit/types.ts";

export type ForgeName = "github" | "forgejo" | "gitea" | "gitlab";

export const workflowFileOf = (forge: ForgeName): string =>
  forge === "gitlab" ? ".gitlab/flux-prune-guard.yaml" : `.${forge}/workflows/flux-prune-guard.yaml`;
export const JOB_NAME = "flux-prune-guard";

const MAJOR_TAG = `v${Number.parseInt(manifest.version, 10)}`;

export const WORKFLOW = `name: flux-prune-guard
on:
  pull_request: # no path filter: a required check that is skipped never reports
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
  merge_group:
  push:
    branches: [main]
permissions:
  contents: read
  pull-requests: write
  statuses: read # to see what Flux has applied
jobs:
  ${JOB_NAME}:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: ${PROJECT}@${MAJOR_TAG}
  after-push: # also re-runs each check whose verdict the push changed
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: read, statuses: read, actions: write }
    steps:
      - uses: ${PROJECT}@${MAJOR_TAG} # give both steps the same inputs
`;

/** Forgejo and Gitea have no merge queue, and take an Action by its full URL. */
const forgejoWorkflow = (runner: string): string => `name: flux-prune-guard
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base branch
  push:
    branches: [main]
jobs:
  ${JOB_NAME}:
    runs-on: ${runner}
    container: { image: "node:24" }
    steps:
      - uses: https://github.com/${PROJECT}@${MAJOR_TAG}
`;

const GITLAB_JOB = `include:
  - remote: https://raw.githubusercontent.com/${PROJECT}/${MAJOR_TAG}/templates/gitlab-ci.yml
    inputs:
      package: git+https://github.com/${PROJECT}.git#${MAJOR_TAG}
`;

export const WORKFLOWS: Readonly<Record<ForgeName, string>> = {
  github: WORKFLOW,
  forgejo: forgejoWorkflow("docker"),
  gitea: forgejoWorkflow("ubuntu-latest"),
  gitlab: GITLAB_JOB,
};

/** The workflow for a default branch. Where a source follows tags, it runs on a pushed tag too. */
export function workflowFor(forge: ForgeName, branch: string, followsTags: boolean): string {
  if (forge === "gitlab") return followsTags ? `${GITLAB_JOB}      tags: true\n` : GITLAB_JOB;
  const name = /^[a-z][\w/-]*$/i.test(branch) ? branch : JSON.stringify(branch);
  const tags = followsTags ? '\n    tags: ["**"] # a source follows tags' : "";
  return WORKFLOWS[forge].replace("[main]", () => `[${name}]${tags}`);
}

interface Setup {
  readonly inferred: readonly Inference[];
  /** For each cluster whose root Kustomization is not in Git, why we take it for a cluster. */
  readonly remarks: readonly string[];
  readonly clusters: readonly string[];
  /** The clusters were given with --entry, so the policy file has to list them. */
  readonly named: boolean;
  /** The sources that root Kustomizations read, and that we could not match to a directory. */
  readonly unmapped: readonly string[];
}

export interface Initialised extends Setup {
  readonly forge: ForgeName;
  /** The audit, or why there is none. */
  readonly audit: Audit | string;
  readonly files: readonly { readonly path: string; readonly written: boolean }[];
}

export function policyTemplate({ clusters, named, inferred, remarks, unmapped }: Setup): string {
  const commented = (text: string): string => text.replace(/^(?=.)/gm, "# ");
  const entries = toYaml({ entries: clusters });
  const examples = unmapped.length + inferred.length > 0 ? unmapped : ["OCIRepository/flux-system/fleet"];
  const sources = [
    inferred.length > 0 ? "sources:" : "# sources:",
    ...inferred.map(
      ({ source, directory, evidence }) =>
        `  ${JSON.stringify(source)}: ${JSON.stringify(directory)} # inferred, since ${oneLine(evidence)}`,
    ),
    ...examples.map((id) => `#   ${oneLine(id)}: DIRECTORY`),
  ];
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${PROJECT}/${MAJOR_TAG}/policy.schema.json
#
# A pull request is judged by this file as its base branch has it.
# Try other values on your own history: flux-prune-guard replay --config FILE

maxDeletions: ${DEFAULT_LIMITS.maxDeletions} # from one Kustomization or Helm release
maxDeletionPercentage: ${DEFAULT_LIMITS.maxDeletionPercentage} # of its objects, if it stays and loses at least 3
maxTotalDeletions: ${DEFAULT_LIMITS.maxTotalDeletions} # from one cluster

# ${named ? "The directories that clusters are bootstrapped to." : "These clusters are discovered. List them only to leave some out."}
${remarks.map((remark) => `# Inferred for ${oneLine(remark)}\n`).join("")}${named ? entries : commented(entries)}
# Objects that are irreplaceable besides Namespaces, CRDs, volumes, databases and the like, and objects that never count.
# protect: ["ConfigMap/shop/licence"]
# ignore: ["GrafanaDashboard/*/*"]

# Other limits for some owners or clusters. The last match wins.
# overrides:
#   - { cluster: ${JSON.stringify(clusters[0])}, maxDeletions: 0 }
#   - { kustomization: "flux-system/previews-*", maxDeletions: 50, maxDeletionPercentage: 100 }

# A declared removal also needs one of these users to approve. Add the trigger pull_request_review to the workflow.
# approvers: [USER]

# An OCIRepository or Bucket that is built from a directory of this repository.
${sources.join("\n")}

# Values for postBuild substitution that only the cluster has.
# variables: { CLUSTER_NAME: prod }
`;
}
