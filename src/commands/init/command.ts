import { POLICY_FILE } from "../../model/paths.ts";
import { PROJECT } from "../../model/project.ts";
import { plural, sample } from "../../model/text.ts";
import { indented, inert, type Paint, sections } from "../../verdict/formats/terminal.ts";
import { auditHeadline, coverageLine } from "../audit/summary.ts";
import type { Command } from "../command.ts";
import { init } from "./init.ts";
import { type Initialised, JOB_NAME } from "./templates.ts";

const STEPS_TO_REQUIRE_CHECK: Readonly<Record<"github" | "gitlab" | "other", readonly string[]>> = {
  github: [
    `In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${JOB_NAME}.`,
    'Use a merge queue, or turn on "Require branches to be up to date before merging", so that no verdict goes stale.',
    "Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it.",
  ],
  gitlab: [
    "In .gitlab-ci.yml, add the line: include: [{ local: .gitlab/flux-prune-guard.yaml }]",
    "Add a masked, unprotected CI variable GITLAB_TOKEN: an access token with the scope api.",
    'In Settings > Merge requests, turn on "Pipelines must succeed".',
  ],
  other: [
    `In the repository's Settings > Branches, protect the branch, turn on the status check and add ${JOB_NAME}.`,
    "In the same rule, block merges of outdated pull requests, so that no verdict goes stale.",
  ],
};

function renderInitText(
  { clusters, inferred, remarks, unmapped, files, forge, audit }: Initialised,
  paint: Paint,
): string {
  const steps = [
    ...unmapped.map((id) => `Under sources in ${POLICY_FILE}, name the directory that ${id} is built from.`),
    `In both files, change ${PROJECT} and its tag to where the guard is published, such as your own copy and its branch.`,
    "Commit these files, and open a pull request so that the check runs once.",
    ...STEPS_TO_REQUIRE_CHECK[forge === "github" || forge === "gitlab" ? forge : "other"],
  ];
  return sections(
    [
      paint("bold", inert(`Found ${plural(clusters.length, "cluster")}: ${sample(clusters, 20)}.`)),
      ...[
        ...remarks,
        ...inferred.map(({ source, directory, evidence }) => `${source} is mapped to ${directory}, since ${evidence}.`),
      ].map((line) => paint("dim", inert(line))),
      ...files.map(({ path, written }) => (written ? `Wrote ${path}` : `Left ${path} as it is`)),
    ],
    [paint("bold", "To make the check required"), ...steps.map((step, index) => `  ${index + 1}. ${inert(step)}`)],
    [
      "`flux-prune-guard replay` shows what it would have blocked so far, and `flux-prune-guard audit` has the details of this summary:",
    ],
    typeof audit === "string"
      ? indented(`The audit could not run. ${audit}`, "")
      : [auditHeadline(audit), paint("bold", coverageLine(audit))],
  );
}

export const run: Command = async (options) => {
  const result = await init(options);
  return { exitCode: 0, json: result, text: (paint) => renderInitText(result, paint) };
};
