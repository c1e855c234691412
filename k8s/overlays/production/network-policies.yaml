# Which workload may reach which of your stores. A policy cannot name a host, so these go by port:
# correct any that differs, and narrow each with a `to` that has the store's addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-postgres
spec:
  podSelector:
    {
      matchExpressions:
        [{ key: app.kubernetes.io/component, operator: In, values: [service, migration] }],
    }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-nats
spec:
  podSelector:
    {
      matchExpressions:
        [{ key: app.kubernetes.io/component, operator: In, values: [gateway, service, cli] }],
    }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-redis
spec:
  podSelector: { matchLabels: { app.kubernetes.io/component: gateway } }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 6379 }, { port: 6380 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-s3
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: media } }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 443 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-mail
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: notifications } }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 465 }, { port: 587 }]
