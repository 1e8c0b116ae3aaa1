// The pinned releases that are downloaded when a program is not on PATH.

export interface Release {
  readonly name: string;
  readonly version: string;
  /**
   * In this and in `member`, `{platform}` stands for a key of `checksums` such as linux-amd64, `{os}` for linux, and
   * `{arch}` for amd64.
   */
  readonly url: string;
  /** The program's path in the archive. Without it, the download is the program. */
  readonly member?: string;
  readonly checksums: Readonly<Record<string, string>>;
}

export const FLUX: Release = {
  name: "flux",
  version: "2.8.8",
  url: "https://github.com/fluxcd/flux2/releases/download/v2.8.8/flux_2.8.8_{os}_{arch}.tar.gz",
  member: "flux",
  checksums: {
    "linux-amd64": "3791d8fbb73b967ada021186f7b46686a2b180ce206d3c279c3f2ad183877a7f",
    "linux-arm64": "738604ab040055ace69777988a24def98ada1aff14ae4726e733089dc8cc5e12",
    "darwin-amd64": "dcff834cd7b78acd22efd182b8a3bc08193cb00e734d62969070c2d888b1ded7",
    "darwin-arm64": "f54bb4d83cfc9563fd3213381d50fe1102215ef904ecf9c38afa183b02c74eb7",
  },
};

export const HELM: Release = {
  name: "helm",
  version: "4.2.0",
  url: "https://get.helm.sh/helm-v4.2.0-{platform}.tar.gz",
  member: "{platform}/helm",
  checksums: {
    "linux-amd64": "97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096",
    "linux-arm64": "1f8de130dfbd04de64978e7b852a7a547be1404956a366608276d2520b678670",
    "darwin-amd64": "1376ea697140e4db316736e760d5a47d12afc1524dce704476ef06fd7fdeddc6",
    "darwin-arm64": "f13f959015447b6bc309f9fd506509926543988a39035c088b52522ec95e2acb",
  },
};

export const FLUX_OPERATOR: Release = {
  name: "flux-operator",
  version: "0.53.0",
  url: "https://github.com/controlplaneio-fluxcd/flux-operator/releases/download/v0.53.0/flux-operator_0.53.0_{os}_{arch}.tar.gz",
  member: "flux-operator",
  checksums: {
    "linux-amd64": "9e2664b298de52c697394bd1319a90657a369e4455000a1e6412023dc8b861e4",
    "linux-arm64": "b2a4886b05ff5a9cc47a95526815d00d1672fb4f20e2295bd4a5a7ae932a0e65",
    "darwin-amd64": "824a8b7f42d28539897edb58473c70293782cd910ed6273e2fb92acac878b6c6",
    "darwin-arm64": "10cf77d4a933b6e208ea77061f2ecae724a01b7c11fbe389e4910c1e4c62d715",
  },
};
