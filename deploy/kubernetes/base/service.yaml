apiVersion: v1
kind: Service
metadata:
  name: placar
spec:
  ports:
    - { name: http, port: 80, targetPort: http }
