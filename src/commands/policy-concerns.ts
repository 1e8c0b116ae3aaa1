import type { Concern, Plan } from "../engine/plan/types.ts";
import { groupBy } from "../model/collections.ts";
import { ignoreGuardError } from "../model/errors.ts";
import { idOf, refOf } from "../model/objects.ts";
import { POLICY_FILE } from "../model/paths.ts";
import { sample } from "../model/text.ts";
import type { Workspace } from "../render/workspace.ts";
import type { Change } from "../system/git/change.ts";
import { hasPatterns } from "../verdict/dead-patterns.ts";
import { nearMisses, patternText } from "../verdict/near-patterns.ts";
import type { Policy } from "../verdict/schema.ts";
import type { LoadedPolicy } from "./policy-file.ts";

/**
 * Returns a function that lists a policy's patterns that match no object at this commit. It has to build every owner,
 * so call it only when the change edits the policy or a pattern nearly matches a removal.
 */
async function deadAt(workspace: Workspace, commit: string): Promise<(policy: Policy) => string[]> {
  const { clustersAt } = await import("./building.ts");
  const { deadPatternsIn } = await import("./audit/survey.ts");
  const { states } = (await clustersAt(workspace, await workspace.reader.tree(commit)).catch(ignoreGuardError)) ?? {};
  return (policy) => (states ? deadPatternsIn(states, policy) : []);
}

/**
 * Warns of patterns that match no object: all of them if the change edits the policy, and otherwise only those that
 * look like a misspelling of something that the change removes.
 */
export async function policyConcerns(
  workspace: Workspace,
  change: Change,
  loaded: LoadedPolicy,
  plan: Plan,
): Promise<Concern[]> {
  const edit = { file: POLICY_FILE, line: 1, change: "edited" } as const;
  const brought =
    loaded.edited && hasPatterns(loaded.proposed) ? (await deadAt(workspace, change.merged))(loaded.proposed) : [];
  const misses = [...groupBy(nearMisses(plan, loaded.policy), ({ pattern }) => patternText(pattern))];
  const deadInBase = misses.length > 0 ? await deadAt(workspace, change.base) : () => [];
  return [
    ...brought.map((message): Concern => ({ rule: "dead-pattern", cluster: "", message, edit })),
    ...misses.flatMap(([text, group]): Concern[] => {
      const { pattern, key, removal } = group[0];
      if (deadInBase({ protect: [pattern] }).length === 0) return [];
      const names = sample([...new Set(group.map((each) => idOf(each.removal)))]);
      const message = `The pattern ${text} in the policy's ${key} matches no object, but nearly names ${names}, which this change removes. Mend the pattern, or drop it.`;
      const { cluster, owner } = removal;
      return [{ rule: "dead-pattern", cluster, owner, object: refOf(removal), message, edit: removal.edit }];
    }),
  ];
}
