import { type Initialised, JOB_NAME } from "../init/templates.ts";
import { POLICY_FILE } from "../model/paths.ts";
import { plural, sample } from "../text.ts";
import { inert, type Paint, sections } from "./terminal.ts";

export function renderInitText({ clusters, unmapped, files }: Initialised, paint: Paint): string {
  const steps = [
    ...unmapped.map((id) => `Under sources in ${POLICY_FILE}, name the directory that ${id} is built from.`),
    "Commit these files, and open a pull request so that the check runs once.",
    `In the repository's Settings > Rules > Rulesets, turn on "Require status checks to pass" and add ${JOB_NAME}.`,
    'Use a merge queue, or turn on "Require branches to be up to date before merging", so that no verdict goes stale.',
    "Put .github/ under CODEOWNERS: a pull request can edit the workflow that checks it.",
  ];
  return sections(
    [
      paint("bold", inert(`Found ${plural(clusters.length, "cluster")}: ${sample(clusters, 20)}.`)),
      ...files.map(({ path, written }) => (written ? `Wrote ${path}` : `Left ${path} as it is`)),
    ],
    [paint("bold", "To make the check required"), ...steps.map((step, index) => `  ${index + 1}. ${inert(step)}`)],
    [
      "`flux-prune-guard replay` shows what it would have blocked so far, and `flux-prune-guard audit` what is at risk today.",
    ],
  );
}
