apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nats
  labels: { app.kubernetes.io/component: store }
spec:
  serviceName: nats
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nats, app.kubernetes.io/component: store }
    spec:
      securityContext:
        { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000, fsGroupChangePolicy: OnRootMismatch }
      containers:
        - name: main
          image: nats:2.12-alpine
          args: [nats-server, --config, /etc/coldspot/nats.conf, --http_port, '8222']
          env:
            - name: PASSWORD
              valueFrom: { secretKeyRef: { name: nats, key: PASSWORD } }
            - { name: NATS_PASSWORD, value: '"$(PASSWORD)"' }
            - { name: NATS_LISTEN, value: '"0.0.0.0:4222"' }
            - { name: NATS_STORE_DIR, value: '"/data"' }
          ports:
            - { name: nats, containerPort: 4222 }
            - { name: monitor, containerPort: 8222 }
          readinessProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 5
          resources:
            requests: { cpu: 50m, memory: 64Mi }
            limits: { memory: 512Mi }
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: config, mountPath: /etc/coldspot }
      volumes:
        - { name: config, configMap: { name: nats } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 2Gi } }
---
apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  selector: { app.kubernetes.io/name: nats }
  ports:
    - { name: nats, port: 4222, targetPort: nats }
