apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: arena
spec:
  serviceName: arena-shards
  # Shards do not depend on each other. A rollout still replaces one at a time.
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/name: arena }
  template:
    metadata:
      labels: { app.kubernetes.io/name: arena }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "7778"
    spec:
      # SIGTERM starts the drain, so no preStop hook is needed.
      terminationGracePeriodSeconds: 615
      automountServiceAccountToken: false
      # They would arrive as ARENA_* variables.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: arena }
      containers:
        - name: arena
          image: arena
          envFrom:
            - configMapRef: { name: arena-settings }
            - secretRef: { name: arena-secrets, optional: true }
          env:
            - name: ARENA_SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['apps.kubernetes.io/pod-index']
            - name: POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - name: ARENA_SHARD_ADDRESS
              value: $(POD_NAME).arena-shards:7777
            # Without it, each shard has its own hall of fame and list of rooms.
            - name: ARENA_DATABASE_URL
              valueFrom:
                secretKeyRef: { name: arena-secrets, key: ARENA_DATABASE_URL, optional: true }
            - name: ARENA_ADMIN_BIND
              value: 0.0.0.0:7778
          ports:
            - { name: game, containerPort: 7777 }
            - { name: admin, containerPort: 7778 }
          startupProbe:
            httpGet: { path: /healthz, port: game }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: game }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: game }
            # Gives the router, which does not go by this probe, time to find a new pod before a
            # rollout drains the next. Before 1.34, Parallel ignores minReadySeconds.
            initialDelaySeconds: 40
            periodSeconds: 5
            timeoutSeconds: 3
          # No CPU limit: being throttled makes ticks late.
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 4Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: arena-shards
spec:
  clusterIP: None
  # A draining pod is not ready, but its players must still be able to reconnect.
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: arena }
  ports:
    - { name: game, port: 7777 }
    - { name: admin, port: 7778 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: arena
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: arena }
---
# Shards believe forwarded addresses, so only the router and other shards may reach their game port.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: arena
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: arena }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: arena-router }
        - podSelector:
            matchLabels: { app.kubernetes.io/name: arena }
      ports: [{ port: game }]
    - ports: [{ port: admin }]
