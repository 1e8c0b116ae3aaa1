const MIB = 1024 * 1024;

/** Bounds on untrusted input, each far above real use. docs/trust.md lists them. */
export const LIMITS = {
  fileBytes: 32 * MIB,
  outputBytes: 128 * MIB,
  chartBytes: 20 * MIB,
  sourceBytes: 100 * MIB,
  objectsPerCluster: 600_000,
  nesting: 32,
  expandedNodes: 2_000_000,
  buildSeconds: 120,
  pullSeconds: 20,
  fetchSeconds: 60,
  gitSeconds: 300,
  cloneSeconds: 1800,
  backlogSteps: 100,
  hintedCommits: 3,
  leftoverBuilds: 600,
} as const;

export const mebibytes = (bytes: number): string => `${bytes / MIB} MiB`;
