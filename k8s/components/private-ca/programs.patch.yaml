apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: main
          env: [{ name: NODE_EXTRA_CA_CERTS, value: /etc/private-ca/ca.pem }]
          volumeMounts: [{ name: private-ca, mountPath: /etc/private-ca }]
      volumes: [{ name: private-ca, configMap: { name: private-ca } }]
