// Usage: node bench/charts.mjs REPOSITORY APP_DIRECTORY
// What the removal of one app costs with charts on. Every OCIRepository of a copy is pointed at a registry on loopback,
// which answers each address with the same small chart. So the counts are the repository's own, and the time is a floor.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join, resolve } from "node:path";
import { CLI, git, scratch, timed } from "./measure.mjs";

const [repository, app] = process.argv.slice(2);
const digestOf = (bytes) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;

function packedChart() {
  mkdirSync(join(scratch, "app/templates"), { recursive: true });
  writeFileSync(join(scratch, "app/Chart.yaml"), "{ apiVersion: v2, name: app, version: 1.0.0 }");
  const settings = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: "{{ .Release.Name }}-settings"\n';
  writeFileSync(join(scratch, "app/templates/settings.yaml"), settings);
  return execFileSync("tar", ["-czf", "-", "app"], { cwd: scratch });
}

const chart = packedChart();
const mediaType = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
const manifest = JSON.stringify({ layers: [{ mediaType, digest: digestOf(chart) }] });
const requests = [];
const server = createServer(({ url }, response) => {
  requests.push(url);
  response.setHeader("docker-content-digest", digestOf(manifest)).end(url.includes("/blobs/") ? chart : manifest);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const host = `127.0.0.1:${server.address().port}`;

const copy = join(scratch, "copy");
const edit = (path, change) => writeFileSync(join(copy, path), change(readFileSync(join(copy, path), "utf8")));
const commit = (message) =>
  git(copy, "-c", "user.name=bench", "-c", "user.email=bench@localhost", "commit", "-am", message);
git(scratch, "-c", "advice.detachedHead=false", "clone", "--quiet", resolve(repository), copy);
for (const path of git(copy, "grep", "-l", "oci://", "--", "*.yaml").split("\n"))
  edit(path, (text) => text.replaceAll("oci://", `oci://${host}/`));
commit("Pull from loopback");
git(copy, "rm", "-rq", app);
edit(join(dirname(app), "kustomization.yaml"), (text) => text.replace(new RegExp(`.*/${basename(app)}/.*\n`), ""));
commit("Remove an app");

// Any other host is reached through a proxy that is not there, and git may use no protocol but files.
const nowhere = "http://127.0.0.1:1";
const proxies = { http_proxy: nowhere, https_proxy: nowhere, HTTP_PROXY: nowhere, HTTPS_PROXY: nowhere };
const env = { ...proxies, no_proxy: "127.0.0.1", NO_PROXY: "127.0.0.1", GIT_ALLOW_PROTOCOL: "file" };
for (const flags of [["--no-network"], [], ["--build-all"]]) {
  requests.length = 0;
  const check = [process.execPath, CLI, "check", "--base=HEAD^", "--head=HEAD", "--format=json", ...flags];
  const { stdout, stderr } = await timed("bash", ["-c", 'TIMEFORMAT="%U %S"; time "$@"', "-", ...check], {
    cwd: copy,
    env,
  });
  const [user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  const { verdict, removals, findings } = JSON.parse(stdout);
  const charts = requests.filter((url) => url.includes("/blobs/")).length;
  console.log(
    `${flags[0] ?? "charts on"}: ${charts} charts, ${requests.length} requests, ${(user + system).toFixed(1)} CPU seconds.`,
    `${verdict}, with ${removals.length} removals and ${findings.length} findings`,
  );
}
server.close();
