/** The guard's own repository on GitHub. The workflows that `init` writes, and the links in reports, point to it. */
export const PROJECT = "flux-prune-guard/flux-prune-guard";
