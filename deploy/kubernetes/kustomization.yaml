# All three games as one service. Set the image and the host name here, then: kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - base
images:
  - name: placar
    newName: registry.example.com/placar
    newTag: 0.2.0
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: placar.example.com }
      - { op: replace, path: /spec/tls/0/hosts/0, value: placar.example.com }
