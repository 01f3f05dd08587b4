apiVersion: apps/v1
kind: Deployment
metadata:
  name: placar
spec:
  # The autoscaler sets the number of replicas, from three up.
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: placar }
  template:
    metadata:
      labels: { app.kubernetes.io/name: placar }
    spec:
      automountServiceAccountToken: false
      # A Service named placar would otherwise fill the environment with PLACAR_ variables.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: placar }
      containers:
        - name: placar
          image: placar
          ports:
            - { name: http, containerPort: 4000 }
          # Any setting can go in the Secret. The two below are named again so that no pod starts without them.
          envFrom:
            - secretRef: { name: placar }
          env:
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: { name: placar, key: DATABASE_URL }
            - name: PLACAR_API_KEY
              valueFrom:
                secretKeyRef: { name: placar, key: PLACAR_API_KEY }
            # The ingress controller, which calls from a private address.
            - { name: PLACAR_TRUST_PROXY, value: uniquelocal }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Lets the ingress stop sending requests here before SIGTERM.
            preStop:
              exec: { command: [sleep, '5'] }
          resources:
            requests: { cpu: 500m, memory: 384Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
