apiVersion: apps/v1
kind: Deployment
metadata:
  name: arena-router
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: arena-router }
  template:
    metadata:
      labels: { app.kubernetes.io/name: arena-router }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: caddy
          image: docker.io/library/caddy:2
          envFrom:
            - configMapRef: { name: arena-shard-list }
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            tcpSocket: { port: http }
            periodSeconds: 5
          resources:
            requests: { cpu: 250m, memory: 128Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            # The image's binary carries this capability, and does not start without it.
            capabilities: { drop: [ALL], add: [NET_BIND_SERVICE] }
          volumeMounts:
            - { name: routes, mountPath: /etc/caddy }
            - { name: scratch, mountPath: /config, subPath: config }
            - { name: scratch, mountPath: /data, subPath: data }
      volumes:
        - name: routes
          configMap: { name: arena-routes }
        - name: scratch
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: arena-router
spec:
  selector: { app.kubernetes.io/name: arena-router }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: arena-router
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: arena-router }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: arena
spec:
  tls:
    - hosts: [arena.example.org]
      secretName: arena-tls
  rules:
    - host: arena.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: arena-router
                port: { name: http }
