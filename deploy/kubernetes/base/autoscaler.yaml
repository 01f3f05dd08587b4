apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: placar
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: placar }
  minReplicas: 3
  maxReplicas: 12
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
  behavior:
    # Each pod that goes makes its screens reconnect.
    scaleDown:
      stabilizationWindowSeconds: 900
      policies:
        - { type: Pods, value: 1, periodSeconds: 300 }
