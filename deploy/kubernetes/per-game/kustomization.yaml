# Each game as a service of its own, on a host name each, since their REST paths overlap.
# Use it in place of the single service: kubectl apply -k deploy/kubernetes/per-game
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - bowling
  - checkers
  - rpg
images:
  - name: placar
    newName: registry.example.com/placar
    newTag: 0.2.0
