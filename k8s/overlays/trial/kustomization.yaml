# Everything in one cluster, with one replica of each, for a look through `kubectl port-forward`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: coldspot

resources:
  - ../../base
  - ../../../infra/nats
  - network-policies.yaml
  - postgres.yaml
  - nats.yaml
  - redis.yaml
  - s3.yaml
  - mail.yaml

patches:
  - path: store.patch.yaml
    target: { labelSelector: app.kubernetes.io/component=store }
  - patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 2 }
    target: { kind: HorizontalPodAutoscaler }
  # So that it fits on a laptop.
  - patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 50m }
    target: { kind: Deployment }

replicas:
  - { name: nginx, count: 1 }
  - { name: identity, count: 1 }
  - { name: locations, count: 1 }
  - { name: payments, count: 1 }
  - { name: moderation, count: 1 }
  - { name: notifications, count: 1 }

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - PUBLIC_URL=http://localhost:8080
      - EXTRA_ORIGINS=http://127.0.0.1:8080
      - S3_ENDPOINT=http://s3:8333

# The programs refuse these unless PUBLIC_URL is on localhost.
secretGenerator:
  - name: postgres
    literals:
      - PASSWORD=insecure-default-postgres
  - name: nats
    literals:
      - PASSWORD=insecure-default-nats
  - name: redis
    literals:
      - PASSWORD=insecure-default-redis
  - name: database-admin
    literals:
      - DATABASE_URL=postgres://postgres:insecure-default-postgres@postgres:5432/coldspot
  - name: bus
    literals:
      - NATS_URL=nats://coldspot:insecure-default-nats@nats:4222
      - SIGNING_SECRET=insecure-default-signing-secret-0
  - name: gateway
    literals:
      - REDIS_URL=redis://:insecure-default-redis@redis:6379
  - name: identity
    literals:
      - DATABASE_URL=postgres://coldspot_identity:insecure-default-identity@postgres:5432/coldspot
  - name: locations
    literals:
      - DATABASE_URL=postgres://coldspot_locations:insecure-default-locations@postgres:5432/coldspot
  - name: media
    literals:
      - DATABASE_URL=postgres://coldspot_media:insecure-default-media@postgres:5432/coldspot
      - S3_ACCESS_KEY=coldspot
      - S3_SECRET_KEY=insecure-default-s3
  - name: chat
    literals:
      - DATABASE_URL=postgres://coldspot_chat:insecure-default-chat@postgres:5432/coldspot
  - name: payments
    literals:
      - DATABASE_URL=postgres://coldspot_payments:insecure-default-payments@postgres:5432/coldspot
  - name: moderation
    literals:
      - DATABASE_URL=postgres://coldspot_moderation:insecure-default-moderation@postgres:5432/coldspot
  - name: notifications
    literals:
      - DATABASE_URL=postgres://coldspot_notifications:insecure-default-notifications@postgres:5432/coldspot
      - SMTP_URL=smtp://mail:1025
