# Lets the trial cluster use this folder's configuration.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: nats
    files: [nats.conf]
