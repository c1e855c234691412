apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    metadata:
      annotations: { prometheus.io/scrape: 'true', prometheus.io/port: '3000' }
    spec:
      containers:
        - name: main
          env:
            - name: NATS_URL
              valueFrom: { secretKeyRef: { name: bus, key: NATS_URL } }
            - name: SIGNING_SECRET
              valueFrom: { secretKeyRef: { name: bus, key: SIGNING_SECRET } }
            - name: OTEL_EXPORTER_OTLP_HEADERS
              valueFrom:
                { secretKeyRef: { name: bus, key: OTEL_EXPORTER_OTLP_HEADERS, optional: true } }
          ports:
            - { name: http, containerPort: 3000 }
          # A program listens only once NATS answers and its migrations are done.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          # Does not look at the stores: a restart would not bring one back.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
