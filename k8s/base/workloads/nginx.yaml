# Serves the frontend, and sends the rest to the three gateways.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nginx
  labels: { app.kubernetes.io/component: web }
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: nginx }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nginx, app.kubernetes.io/component: web }
    spec:
      containers:
        - name: main
          image: localhost/coldspot/nginx:local
          env:
            - { name: API_GATEWAY, value: 'gateway-api:3000' }
            - { name: SOCKET_GATEWAY, value: 'gateway-sockets:3000' }
            - { name: MEDIA_GATEWAY, value: 'gateway-media:3000' }
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { memory: 512Mi }
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
---
apiVersion: v1
kind: Service
metadata:
  name: nginx
spec:
  selector: { app.kubernetes.io/name: nginx }
  ports:
    - { name: http, port: 8080, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: nginx
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: nginx }
