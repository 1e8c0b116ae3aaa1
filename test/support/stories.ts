// A story is a list of commits, each of which flips some switches: "apps suspended + apps drops claim".
import { workspaceFor } from "../../src/commands/git-planner.ts";
import { optionsOf } from "../../src/commands/options.ts";
import { openRepository } from "../../src/system/git/repository.ts";
import { TreeReader } from "../../src/system/git/trees.ts";
import { inSession } from "../../src/system/session.ts";
import { commit, createRepository, git } from "./repository.ts";

/**
 * Commits the files that `filesWith` gives for the switches that are on, and has `plansOf` plan each commit. The stories
 * share their builds.
 */
export const playStories = (stories, filesWith, plansOf) =>
  inSession({}, async () => {
    const directory = createRepository({ base: filesWith(new Set()) });
    const reader = new TreeReader(await openRepository(directory));
    const workspace = await workspaceFor(optionsOf({ noNetwork: true }), reader, { policy: {}, proposed: {} }, "main");
    const played = [];
    for (const story of stories) {
      git(directory, "reset", "--hard", "main");
      const on = new Set();
      let base = git(directory, "rev-parse", "main");
      for (const [index, flip] of story.entries()) {
        for (const each of flip.split(" + ")) if (!on.delete(each)) on.add(each);
        const head = commit(directory, { files: filesWith(on) });
        const name = story.slice(0, index + 1).join(", ");
        played.push({ name, on: new Set(on), ...(await plansOf(workspace, base, head)) });
        base = head;
      }
    }
    return played;
  });
