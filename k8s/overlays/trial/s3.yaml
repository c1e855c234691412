apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: s3
  labels: { app.kubernetes.io/component: store }
spec:
  serviceName: s3
  selector:
    matchLabels: { app.kubernetes.io/name: s3 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: s3, app.kubernetes.io/component: store }
    spec:
      securityContext:
        { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000, fsGroupChangePolicy: OnRootMismatch }
      containers:
        - name: main
          image: chrislusf/seaweedfs:4.18
          command: [weed]
          args: [mini, -dir=/data, -ip=127.0.0.1, -ip.bind=0.0.0.0, -admin.ui=false, -webdav=false]
          env:
            - name: AWS_ACCESS_KEY_ID
              valueFrom: { secretKeyRef: { name: media, key: S3_ACCESS_KEY } }
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: media, key: S3_SECRET_KEY } }
          ports:
            - { name: s3, containerPort: 8333 }
          readinessProbe:
            httpGet: { path: /healthz, port: s3 }
            periodSeconds: 5
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { memory: 1Gi }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Service
metadata:
  name: s3
spec:
  selector: { app.kubernetes.io/name: s3 }
  ports:
    - { name: s3, port: 8333, targetPort: s3 }
