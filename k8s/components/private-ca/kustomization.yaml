# For stores whose certificates are not from a public authority, as with most managed databases.
# Needs a ConfigMap `private-ca` with the key `ca.pem`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

patches:
  - path: programs.patch.yaml
    target:
      kind: Deployment
      labelSelector: app.kubernetes.io/component in (gateway, service, cli)
  - path: migrate.patch.yaml
