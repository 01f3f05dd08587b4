apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -rpg
labels:
  - pairs: { app.kubernetes.io/component: rpg }
    includeSelectors: true
resources:
  - ../../base
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: PLACAR_GAMES, value: rpg } }
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: rpg.example.com }
      - { op: replace, path: /spec/tls/0, value: { hosts: [rpg.example.com], secretName: placar-rpg-tls } }
