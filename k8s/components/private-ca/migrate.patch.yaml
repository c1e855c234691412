apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      initContainers:
        - name: provision
          env: &env [{ name: NODE_EXTRA_CA_CERTS, value: /etc/private-ca/ca.pem }]
          volumeMounts: &mounts [{ name: private-ca, mountPath: /etc/private-ca }]
      containers:
        - { name: identity, env: *env, volumeMounts: *mounts }
        - { name: locations, env: *env, volumeMounts: *mounts }
        - { name: media, env: *env, volumeMounts: *mounts }
        - { name: chat, env: *env, volumeMounts: *mounts }
        - { name: payments, env: *env, volumeMounts: *mounts }
        - { name: moderation, env: *env, volumeMounts: *mounts }
        - { name: notifications, env: *env, volumeMounts: *mounts }
      volumes: [{ name: private-ca, configMap: { name: private-ca } }]
