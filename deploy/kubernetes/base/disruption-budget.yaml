apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: placar
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: placar }
