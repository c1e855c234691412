# All paths go to nginx, which routes them. The host comes from PUBLIC_URL.
# The controller must pass WebSocket upgrades and bodies of 52 MB.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: coldspot
spec:
  tls:
    - hosts: [from-public-url]
      secretName: tls
  rules:
    - host: from-public-url
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: nginx, port: { name: http } }
