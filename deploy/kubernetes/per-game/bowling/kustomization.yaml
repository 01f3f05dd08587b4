apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -bowling
labels:
  - pairs: { app.kubernetes.io/component: bowling }
    includeSelectors: true
resources:
  - ../../base
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: PLACAR_GAMES, value: bowling } }
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: bowling.example.com }
      - { op: replace, path: /spec/tls/0, value: { hosts: [bowling.example.com], secretName: placar-bowling-tls } }
