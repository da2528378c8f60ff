# One pod for each shard, behind a router. docs/kubernetes.md says what to set.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: arena

resources:
  - namespace.yaml
  - shards.yaml
  - router.yaml

# On GKE with its own Ingress, or every websocket ends after 30 seconds.
#components: [gke]

images:
  - name: arena
    newName: registry.example.org/arena
    newTag: 0.1.0

# To add a shard, raise this count and add its address to SHARDS below.
replicas:
  - name: arena
    count: 2

configMapGenerator:
  - name: arena-shard-list
    literals:
      - SHARDS=arena-0.arena-shards:7777 arena-1.arena-shards:7777
  - name: arena-routes
    files:
      - Caddyfile
  - name: arena-settings
    literals:
      - ARENA_LOG_FORMAT=json
      # Ten seconds or more below terminationGracePeriodSeconds.
      - ARENA_DRAIN_SECONDS=600
      # The router and the ingress. Narrow it to the cluster's pod network if you know that.
      - ARENA_TRUSTED_PROXIES=private
