import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { install } from "../../src/system/programs/install.ts";
import { FLUX } from "../../src/system/programs/releases.ts";
import { endSessions } from "../../src/system/session.ts";
import { dropOld, withOld } from "../support/manifests.ts";
import { BIN, check, listen, succeed } from "../support/programs.ts";
import { createRepository, temporary } from "../support/repository.ts";

const PLATFORM = `${process.platform}-${process.arch.replace("x64", "amd64")}`;
const requests = [];
let archive;
let url;
const server = createServer((request, response) => {
  requests.push(request.url);
  if (request.url.includes("missing")) response.writeHead(404).end();
  else if (request.url.includes("moved")) response.writeHead(302, { location: `${url}/flux.tar.gz` }).end();
  else response.end(archive);
});

const release = (path, checksum = createHash("sha256").update(archive).digest("hex")) => ({
  ...FLUX,
  url: `${url}/${path}`,
  checksums: { [PLATFORM]: checksum },
});

beforeAll(async () => {
  const file = join(temporary(), "flux.tar.gz");
  await succeed("sh", [
    "-c",
    'tar -cf - -C "$1" flux | gzip -1 >"$2"',
    "sh",
    dirname(realpathSync(join(BIN, "flux"))),
    file,
  ]);
  archive = readFileSync(file);
  url = `http://127.0.0.1:${await listen(server)}`;
});
afterAll(() => {
  server.close();
  endSessions();
});

test("a release is downloaded through a redirect, runs, and is cached", async () => {
  const cache = temporary();
  const program = await install(release("moved"), cache);
  expect(await succeed(program, ["--version"])).toContain("flux version");
  requests.length = 0;
  expect(await install(release("moved"), cache)).toBe(program);
  expect(requests).toEqual([]);
});

test("a failed download names the address and the fix", async () => {
  await expect(install(release("missing"), temporary())).rejects.toThrow(
    /missing could not be had \(HTTP 404\)\. Install it/,
  );
});

test("with no flux on PATH the CLI asks for the pinned release, and refuses other bytes", async () => {
  const [cache, path] = [temporary(), temporary()];
  await succeed("sh", ["-c", 'ln -s "$(command -v git)" "$1"', "sh", path]);
  const env = { PATH: path, FLUX_PRUNE_GUARD_MIRROR: url, XDG_CACHE_HOME: cache };
  const report = await check(createRepository({ base: withOld(6), change: dropOld }), [], { env });

  expect(report).toMatchObject({
    verdict: "error",
    errors: [expect.stringContaining(`not ${FLUX.checksums[PLATFORM]}`)],
  });
  expect(requests).toContain(`/flux_${FLUX.version}_${PLATFORM.replace("-", "_")}.tar.gz`);
  expect(readdirSync(cache)).toEqual([]);
});
