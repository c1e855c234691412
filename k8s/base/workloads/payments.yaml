apiVersion: apps/v1
kind: Deployment
metadata:
  name: payments
  labels: { app.kubernetes.io/component: service }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: payments }
  template:
    metadata:
      labels: { app.kubernetes.io/name: payments, app.kubernetes.io/component: service }
    spec:
      containers:
        - name: main
          image: localhost/coldspot/payments:local
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: payments, key: DATABASE_URL } }
            - name: STRIPE_SECRET_KEY
              valueFrom:
                { secretKeyRef: { name: payments, key: STRIPE_SECRET_KEY, optional: true } }
            - name: STRIPE_PUBLISHABLE_KEY
              valueFrom:
                { secretKeyRef: { name: payments, key: STRIPE_PUBLISHABLE_KEY, optional: true } }
            - name: STRIPE_WEBHOOK_SECRET
              valueFrom:
                { secretKeyRef: { name: payments, key: STRIPE_WEBHOOK_SECRET, optional: true } }
          resources:
            requests: { cpu: 50m, memory: 192Mi }
            limits: { memory: 512Mi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: payments
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: payments }
