# Nothing passes but what another policy names. Each overlay adds the way to its stores.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-all
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
# To any address, because clusters run their name servers in different places.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dns
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
# From the ingress controller, whose namespace you label.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nginx
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: nginx } }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector: { matchLabels: { coldspot/ingress: 'true' } }
      ports: [{ port: 8080 }]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/component: gateway } }
      ports: [{ port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateways
spec:
  podSelector: { matchLabels: { app.kubernetes.io/component: gateway } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: nginx } }
      ports: [{ port: 3000 }]
---
# Uploads, exports and the Stripe webhook go to a service over HTTP, and not over NATS.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: streams-out
spec:
  podSelector:
    {
      matchExpressions:
        [{ key: app.kubernetes.io/component, operator: In, values: [gateway, service, cli] }],
    }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/component: service } }
      ports: [{ port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: streams-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/component: service } }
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
      ports: [{ port: 3000 }]
---
# Prometheus scrapes from, and traces go to, a namespace that you label.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: monitoring
spec:
  podSelector:
    {
      matchExpressions:
        [{ key: app.kubernetes.io/component, operator: In, values: [gateway, service] }],
    }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector: { matchLabels: { coldspot/monitoring: 'true' } }
      ports: [{ port: 3000 }]
  egress:
    - to:
        - namespaceSelector: { matchLabels: { coldspot/monitoring: 'true' } }
      ports: [{ port: 4318 }]
---
# Stripe for payments; the weather and a geocoder for locations. Public addresses only.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: outside-services
spec:
  podSelector:
    {
      matchExpressions:
        [{ key: app.kubernetes.io/name, operator: In, values: [payments, locations] }],
    }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            {
              cidr: 0.0.0.0/0,
              except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16],
            }
      ports: [{ port: 443 }]
