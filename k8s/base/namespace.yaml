apiVersion: v1
kind: Namespace
metadata:
  name: coldspot
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
