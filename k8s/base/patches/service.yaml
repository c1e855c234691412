# A service needs no Kubernetes Service. Calls come over NATS, where it also gives out this address for files.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: main
          env:
            - name: ADVERTISED_HOST
              valueFrom: { fieldRef: { fieldPath: status.podIP } }
