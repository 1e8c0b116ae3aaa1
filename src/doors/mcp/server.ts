import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { finished } from "node:stream/promises";
import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import manifest from "../../../package.json" with { type: "json" };
import { auditHeadline } from "../../commands/audit/summary.ts";
import type { Command } from "../../commands/command.ts";
import type { Options } from "../../commands/options.ts";
import { stageHeadline } from "../../commands/stage/command.ts";
import { GuardError } from "../../model/errors.ts";
import { fieldsAt } from "../../model/fields.ts";
import { MARKER } from "../../model/marker.ts";
import { isDirectory } from "../../system/disk.ts";
import { rethrowMasked } from "../../system/secrets.ts";
import { inSession } from "../../system/session.ts";
import { headline } from "../../verdict/formats/summary.ts";
import { callAudit, callCheck, callProtect, callStage } from "../library/calls.ts";
import type { CommonOptions } from "../library/options.ts";
import { SCHEMAS } from "./schemas.ts";
import { shortened } from "./shorten.ts";

const ASK_THE_HUMAN =
  `The marker "${MARKER}" is the human's to give. Never put it in a commit, or loosen the policy file, to get past a block: ` +
  "show the user what would be deleted, and ask.";

const DESCRIPTIONS = {
  check: `Works out what Flux will delete from the clusters if this change merges, and whether the guard blocks it. Call it before you commit or push any edit to a Flux repository. By default it judges the work tree against the main branch. ${ASK_THE_HUMAN}`,
  audit:
    "Lists the irreplaceable objects that nothing protects, the protections that do not work, and how much the removal of each Kustomization would delete.",
  protect: `Finds the narrowest edit after which Flux keeps the matching objects, proves it by a build, and gives it as a diff. It writes nothing. The edit has to merge on its own, before any removal. ${ASK_THE_HUMAN}`,
  stage: `Plans the merges that take a blocked branch to the same end with nothing lost, and checks each. Use it for a rename, a move, or a retirement that keeps data. It reads only commits, so commit the change first. It writes nothing: flux-prune-guard stage --write makes the branches. ${ASK_THE_HUMAN}`,
};

function resultOf(summary: string, report: object): CallToolResult {
  const short = shortened({ ...report });
  const omitted = Object.entries(fieldsAt(short, "omitted")).map(([key, count]) =>
    count ? `${count} ${key}` : `long text in ${key}`,
  );
  const rest =
    omitted.length > 0
      ? ` Left out: ${omitted.join(", ")}. The counts are whole, and the command line has the rest.`
      : "";
  return {
    content: [
      { type: "text", text: summary + rest },
      { type: "text", text: JSON.stringify(short) },
    ],
    structuredContent: short,
    isError: short.verdict === "error",
  };
}

function serverFor({ directory: top, network }: Options): McpServer {
  const server = new McpServer({ name: manifest.name, version: manifest.version }, { instructions: ASK_THE_HUMAN });
  const boundary = realpathSync(top);
  const annotations = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: network };
  const withinServer = ({ directory = ".", ...rest }: CommonOptions & { directory?: string }): CommonOptions => ({
    ...rest,
    cwd: resolve(boundary, directory),
    // A call may turn the network off, but cannot turn it on if the server was started with --no-network.
    noNetwork: rest.noNetwork || !network,
  });
  // Runs a tool in a session of its own, which the client can cancel, and which cannot open a repository outside
  // `boundary`.
  const call = <T>({ mcpReq: { signal, _meta, notify } }: ServerContext, work: () => Promise<T>): Promise<T> => {
    const progressToken = _meta?.progressToken;
    let steps = 0;
    const progress = (message: string): void => {
      if (progressToken === undefined) return;
      notify({ method: "notifications/progress", params: { progressToken, progress: ++steps, message } }).catch(
        () => {},
      );
    };
    return inSession({ signal, progress, boundary }, () => work().catch(rethrowMasked));
  };

  server.registerTool(
    "check",
    { ...SCHEMAS.check, description: DESCRIPTIONS.check, annotations },
    async (input, context) => {
      const report = await call(context, () => callCheck(withinServer(input)));
      return resultOf(`${headline(report)}.${report.verdict === "block" ? ` ${ASK_THE_HUMAN}` : ""}`, report);
    },
  );
  server.registerTool(
    "audit",
    { ...SCHEMAS.audit, description: DESCRIPTIONS.audit, annotations },
    async (input, context) => {
      const report = await call(context, () => callAudit(withinServer(input)));
      return resultOf(`${auditHeadline(report)}.`, report);
    },
  );
  server.registerTool(
    "protect",
    { ...SCHEMAS.protect, description: DESCRIPTIONS.protect, annotations },
    async ({ patterns = [], irreplaceable, orphan, undo, cluster, ...rest }, context) => {
      const result = await call(context, () =>
        callProtect(withinServer(rest), { patterns, irreplaceable, orphan, undo, cluster }),
      );
      const found =
        result.files.length > 0 ? "A build proves this diff. Apply it with git apply." : "No edit is needed.";
      return resultOf(`${result.failures[0] ?? found} Nothing was written.`, result);
    },
  );
  server.registerTool(
    "stage",
    { ...SCHEMAS.stage, description: DESCRIPTIONS.stage, annotations },
    async (input, context) => {
      const result = await call(context, () => callStage(withinServer(input)));
      return resultOf([stageHeadline(result), ...result.notes, "Nothing was written."].join(" "), result);
    },
  );
  return server;
}

/** Serves until the client closes stdin. */
export const run: Command = async (options) => {
  if (!isDirectory(options.directory))
    throw new GuardError(
      `${options.directory} is not a directory. Give --directory the folder that holds the repositories to serve.`,
    );
  serveStdio(() => serverFor(options));
  await finished(process.stdin);
  return { exitCode: 0, json: undefined, text: () => "" };
};
