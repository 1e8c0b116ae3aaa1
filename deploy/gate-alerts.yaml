# Alerts for the gate, for the Prometheus Operator.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: flux-prune-guard-gate
  namespace: flux-system
spec:
  groups:
    - name: flux-prune-guard
      rules:
        - alert: FluxRemovalHeld
          expr: flux_prune_guard_held == 1
          annotations:
            summary: "{{ $labels.source }} is held. Its annotation flux-prune-guard/held says why."
        - alert: FluxHoldUnannounced
          expr: flux_prune_guard_unannounced == 1
          for: 5m
          annotations:
            summary: "Flux's alerts do not carry the hold of {{ $labels.source }}. The gate's log says what to do."
        - alert: FluxGateDown
          expr: absent(flux_prune_guard_held) or flux_prune_guard_failing == 1
          for: 10m
          annotations:
            summary: The gate is not judging, or Flux does not serve its pin, so no new revision reaches the cluster.
