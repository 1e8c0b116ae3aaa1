apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: orders
  namespace: flux-system
spec:
  interval: 10m
  path: ./apps/orders
  prune: true
  sourceRef:
    kind: GitRepository
    name: flux-system
