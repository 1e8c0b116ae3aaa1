// The makers' releases of programs that only tests need. Each is checked against the sum published beside it.
const OS = process.platform;
const ARCH = process.arch === "x64" ? "amd64" : process.arch;

const github = (project, version, file, sums, member) => {
  const folder = `https://github.com/${project}/releases/download/v${version}`;
  return { version, url: `${folder}/${file}`, sums: `${folder}/${sums}`, member };
};

const beside = (version, url, ending, member) => ({ version, url, sums: `${url}.${ending}`, member });

function node(version) {
  const [folder, name] = [`https://nodejs.org/dist/v${version}`, `node-v${version}-${OS}-${process.arch}`];
  return { version, url: `${folder}/${name}.tar.gz`, sums: `${folder}/SHASUMS256.txt`, member: `${name}/bin/node` };
}

const etcd = `etcd-v3.5.21-${OS}-${ARCH}`;
const registry = `registry_2.8.3_${OS}_${ARCH}.tar.gz`;
const TITLED = `${OS === "linux" ? "Linux" : "Darwin"}_${ARCH === "amd64" ? "x86_64" : ARCH}`;
const conftest = `conftest_0.62.0_${TITLED}.tar.gz`;

const RELEASES = {
  "kube-apiserver": beside("1.34.3", `https://dl.k8s.io/release/v1.34.3/bin/${OS}/${ARCH}/kube-apiserver`, "sha256"),
  kubectl: beside("1.34.3", `https://dl.k8s.io/release/v1.34.3/bin/${OS}/${ARCH}/kubectl`, "sha256"),
  helm3: beside("3.19.0", `https://get.helm.sh/helm-v3.19.0-${OS}-${ARCH}.tar.gz`, "sha256", `${OS}-${ARCH}/helm`),
  etcd: github("etcd-io/etcd", "3.5.21", `${etcd}.tar.gz`, "SHA256SUMS", `${etcd}/etcd`),
  act: github("nektos/act", "0.2.87", `act_${TITLED}.tar.gz`, "checksums.txt", "act"),
  actionlint: github(
    "rhysd/actionlint",
    "1.7.12",
    `actionlint_1.7.12_${OS}_${ARCH}.tar.gz`,
    "actionlint_1.7.12_checksums.txt",
    "actionlint",
  ),
  conftest: github("open-policy-agent/conftest", "0.62.0", conftest, "checksums.txt", "conftest"),
  "docker-registry": github("distribution/distribution", "2.8.3", registry, `${registry}.sha256`, "registry"),
  gitea: beside("1.25.5", `https://dl.gitea.com/gitea/1.25.5/gitea-1.25.5-${OS}-${ARCH}`, "sha256"),
  sops: github("getsops/sops", "3.13.1", `sops-v3.13.1.${OS}.${ARCH}`, "sops-v3.13.1.checksums.txt"),
  node20: node("20.20.2"),
  node24: node("24.16.0"),
};

export async function publishedRelease(name) {
  const { sums, ...release } = RELEASES[name];
  const response = await fetch(sums).catch(() => undefined);
  if (!response?.ok) throw new Error(`${sums} cannot be had. Put ${name} on PATH, or install micromamba.`);
  const lines = (await response.text()).trim().split("\n");
  const line = lines.length === 1 ? lines[0] : lines.find((each) => each.endsWith(release.url.split("/").at(-1)));
  return { ...release, name, checksums: { [`${OS}-${ARCH}`]: line?.slice(0, 64) } };
}
