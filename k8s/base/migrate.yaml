# Creates each service's role and schema, then runs the migrations. Safe to repeat.
# A Job cannot be changed, so delete the last one before applying a new version.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  labels: { app.kubernetes.io/component: migration }
spec:
  backoffLimit: 10
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      labels: { app.kubernetes.io/name: migrate, app.kubernetes.io/component: migration }
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      initContainers:
        - name: provision
          image: localhost/coldspot/cli:local
          args: [provision]
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: database-admin, key: DATABASE_URL } }
            - name: IDENTITY_DATABASE_URL
              valueFrom: { secretKeyRef: { name: identity, key: DATABASE_URL } }
            - name: LOCATIONS_DATABASE_URL
              valueFrom: { secretKeyRef: { name: locations, key: DATABASE_URL } }
            - name: MEDIA_DATABASE_URL
              valueFrom: { secretKeyRef: { name: media, key: DATABASE_URL } }
            - name: CHAT_DATABASE_URL
              valueFrom: { secretKeyRef: { name: chat, key: DATABASE_URL } }
            - name: PAYMENTS_DATABASE_URL
              valueFrom: { secretKeyRef: { name: payments, key: DATABASE_URL } }
            - name: MODERATION_DATABASE_URL
              valueFrom: { secretKeyRef: { name: moderation, key: DATABASE_URL } }
            - name: NOTIFICATIONS_DATABASE_URL
              valueFrom: { secretKeyRef: { name: notifications, key: DATABASE_URL } }
          envFrom: &settings
            - configMapRef: { name: settings }
          resources: &resources
            requests: { cpu: 25m, memory: 96Mi }
            # The first migration of locations reads the gazetteer.
            limits: { memory: 1Gi }
          securityContext: &confined
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
      containers:
        - name: identity
          image: localhost/coldspot/identity:local
          args: [migrate]
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: identity, key: DATABASE_URL } }
          envFrom: *settings
          resources: *resources
          securityContext: *confined
        - name: locations
          image: localhost/coldspot/locations:local
          args: [migrate]
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: locations, key: DATABASE_URL } }
          envFrom: *settings
          resources: *resources
          securityContext: *confined
        - name: media
          image: localhost/coldspot/media:local
          args: [migrate]
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: media, key: DATABASE_URL } }
          envFrom: *settings
          resources: *resources
          securityContext: *confined
        - name: chat
          image: localhost/coldspot/chat:local
          args: [migrate]
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: chat, key: DATABASE_URL } }
          envFrom: *settings
          resources: *resources
          securityContext: *confined
        - name: payments
          image: localhost/coldspot/payments:local
          args: [migrate]
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: payments, key: DATABASE_URL } }
          envFrom: *settings
          resources: *resources
          securityContext: *confined
        - name: moderation
          image: localhost/coldspot/moderation:local
          args: [migrate]
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: moderation, key: DATABASE_URL } }
          envFrom: *settings
          resources: *resources
          securityContext: *confined
        - name: notifications
          image: localhost/coldspot/notifications:local
          args: [migrate]
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: notifications, key: DATABASE_URL } }
          envFrom: *settings
          resources: *resources
          securityContext: *confined
