# Catches all mail. To read it: kubectl -n coldspot port-forward deploy/mail 8025
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mail
  labels: { app.kubernetes.io/component: store }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: mail }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mail, app.kubernetes.io/component: store }
    spec:
      securityContext: { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 }
      containers:
        - name: main
          image: axllent/mailpit:v1.30
          args:
            [
              '--listen=0.0.0.0:8025',
              '--smtp=0.0.0.0:1025',
              --disable-version-check,
              --smtp-disable-rdns,
            ]
          ports:
            - { name: smtp, containerPort: 1025 }
            - { name: inbox, containerPort: 8025 }
          readinessProbe:
            httpGet: { path: /readyz, port: inbox }
            periodSeconds: 5
          resources:
            requests: { cpu: 50m, memory: 32Mi }
            limits: { memory: 256Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: mail
spec:
  selector: { app.kubernetes.io/name: mail }
  ports:
    - { name: smtp, port: 1025, targetPort: smtp }
