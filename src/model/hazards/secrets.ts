import type { Hazard } from "./hazard.ts";
import { drops, now, onDeletion, onEdit, was, wasOn } from "./terms.ts";

const SECRET = "it takes its Secret";
const NAME = "oldObject.metadata.name";

/** An entry of `owns` names a single object, so a list of Secrets gets one entry for each of its first eight items. */
const items = (list: string): string[] => Array.from({ length: 8 }, (_, index) => `${list}[?${index}]`);

export const SECRETS_HAZARDS: readonly Hazard[] = [
  {
    // An ExternalSecret's `deletionPolicy` applies when the secret leaves the provider, not when this object is
    // deleted.
    group: "external-secrets.io",
    kinds: "ExternalSecret",
    reason: SECRET,
    source: "external-secrets/external-secrets@0126c16c6faf apis/externalsecrets/v1/externalsecret_types.go",
    when: "false",
    owns: [
      {
        kind: "Secret",
        name: `${was("target.name")} == '' ? ${NAME} : ${was("target.name")}`,
        when: `${was("target.creationPolicy", "'Owner'")} == 'Owner'`,
        creates: `${was("target.creationPolicy", "'Owner'")} in ['Owner', 'Orphan']`,
      },
    ],
  },
  {
    group: "external-secrets.io",
    kinds: "PushSecret",
    reason: "it deletes what it pushed from the provider, under deletionPolicy: Delete",
    source: "external-secrets/external-secrets@02cda3224880 pkg/controllers/pushsecret/pushsecret_controller.go",
    when: onDeletion(`${was("deletionPolicy")} == 'Delete'`),
  },
  {
    group: "external-secrets.io",
    kinds: "PushSecret",
    reason: "a key that it no longer pushes is deleted from the provider",
    source: "external-secrets/external-secrets@02cda3224880 pkg/controllers/pushsecret/pushsecret_controller.go",
    when: onEdit(`${now("deletionPolicy")} == 'Delete'`, drops("data", "match.remoteRef.remoteKey")),
  },
  {
    group: "bitnami.com",
    kinds: "SealedSecret",
    reason: SECRET,
    source: "bitnami-labs/sealed-secrets@03a5bd57440f pkg/apis/sealedsecrets/v1alpha1/sealedsecret_expansion.go",
    when: "false",
    owns: [
      {
        kind: "Secret",
        name: NAME,
        when: "oldObject.?spec.?template.?metadata.?annotations[?'sealedsecrets.bitnami.com/skip-set-owner-references'].orValue('') != 'true'",
      },
    ],
  },
  {
    // The Secret stays, unless the controller runs with --enable-certificate-owner-ref.
    group: "cert-manager.io",
    kinds: "Certificate",
    reason: SECRET,
    source: "cert-manager/cert-manager@02f269812c3f pkg/controller/certificates/issuing/internal/secret.go",
    when: "false",
    owns: [{ kind: "Secret", name: was("secretName"), when: "false" }],
  },
  {
    group: "secrets.hashicorp.com",
    kinds: "VaultStaticSecret VaultDynamicSecret VaultPKISecret HCPVaultSecretsApp",
    reason: SECRET,
    source: "hashicorp/vault-secrets-operator@012bfd5302a0 api/v1beta1/common.go",
    when: "false",
    owns: [
      {
        kind: "Secret",
        name: was("destination.name"),
        when: wasOn("destination.create"),
        creates: wasOn("destination.create"),
      },
    ],
  },
  {
    group: "onepassword.com",
    kinds: "OnePasswordItem",
    reason: SECRET,
    source: "1Password/onepassword-operator internal/controller/onepassworditem_controller.go",
    when: "false",
    owns: [{ kind: "Secret", name: NAME }],
  },
  {
    group: "secrets.infisical.com",
    kinds: "InfisicalSecret InfisicalDynamicSecret",
    reason: SECRET,
    source: "Infisical/kubernetes-operator@136782d28535 api/v1alpha1/common.go",
    when: "false",
    owns: ["managedSecretReference", ...items("managedKubeSecretReferences")].map((path) => ({
      kind: "Secret",
      name: was(`${path}.secretName`),
      when: `${was(`${path}.creationPolicy`)} == 'Owner'`,
    })),
  },
  {
    group: "isindir.github.com",
    kinds: "SopsSecret",
    reason: SECRET,
    source: "isindir/sops-secrets-operator api/v1alpha3/sopssecret_types.go",
    when: "false",
    owns: items("secretTemplates").map((path) => ({ kind: "Secret", name: was(`${path}.name`) })),
  },
];
