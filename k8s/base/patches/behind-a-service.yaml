# Requests keep coming until every node has heard that a pod is stopping.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: main
          lifecycle:
            preStop: { sleep: { seconds: 10 } }
