apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: placar
spec:
  # With no ingressClassName, the cluster's default controller serves it.
  tls:
    - hosts: [placar.example.com]
      secretName: placar-tls
  rules:
    - host: placar.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: placar
                port: { name: http }
