apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -checkers
labels:
  - pairs: { app.kubernetes.io/component: checkers }
    includeSelectors: true
resources:
  - ../../base
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: PLACAR_GAMES, value: checkers } }
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: checkers.example.com }
      - { op: replace, path: /spec/tls/0, value: { hosts: [checkers.example.com], secretName: placar-checkers-tls } }
