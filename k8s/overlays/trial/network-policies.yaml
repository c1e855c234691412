# Each store takes connections only from the workloads that use it.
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
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: postgres } }
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: postgres } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            {
              matchExpressions:
                [{ key: app.kubernetes.io/component, operator: In, values: [service, migration] }],
            }
      ports: [{ port: 5432 }]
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
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: nats } }
      ports: [{ port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: nats } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            {
              matchExpressions:
                [
                  {
                    key: app.kubernetes.io/component,
                    operator: In,
                    values: [gateway, service, cli],
                  },
                ],
            }
      ports: [{ port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-redis
spec:
  podSelector: { matchLabels: { app.kubernetes.io/component: gateway } }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: redis } }
      ports: [{ port: 6379 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: redis } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/component: gateway } }
      ports: [{ port: 6379 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-s3
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: media } }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: s3 } }
      ports: [{ port: 8333 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: s3
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: s3 } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: media } }
      ports: [{ port: 8333 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-mail
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: notifications } }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: mail } }
      ports: [{ port: 1025 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mail
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: mail } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: notifications } }
      ports: [{ port: 1025 }]
