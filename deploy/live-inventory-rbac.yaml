# The least that --live-inventory needs: get, by name, on Flux's owners and on the objects that would go.
# It has no write verb, no list or watch, and nothing on Secrets, which the guard never asks for.
#
# Kubernetes cannot grant "every kind but Secrets", so add the API groups of your own custom resources.
# A check that needs one more says which.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: flux-prune-guard
  namespace: flux-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: flux-prune-guard
rules:
  - apiGroups:
      - kustomize.toolkit.fluxcd.io
      - helm.toolkit.fluxcd.io
      - source.toolkit.fluxcd.io
      - notification.toolkit.fluxcd.io
      - image.toolkit.fluxcd.io
      - source.extensions.fluxcd.io
      - fluxcd.controlplane.io
      - apiextensions.k8s.io
      - admissionregistration.k8s.io
      - apps
      - autoscaling
      - batch
      - networking.k8s.io
      - policy
      - rbac.authorization.k8s.io
      - scheduling.k8s.io
      - storage.k8s.io
    resources: ["*"]
    verbs: [get]
  - apiGroups: [""]
    resources:
      - configmaps
      - limitranges
      - namespaces
      - persistentvolumeclaims
      - persistentvolumes
      - resourcequotas
      - serviceaccounts
      - services
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: flux-prune-guard
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: flux-prune-guard
subjects:
  - kind: ServiceAccount
    name: flux-prune-guard
    namespace: flux-system
