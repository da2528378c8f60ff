# Google's load balancer applies its timeout to a websocket's whole life, busy or not.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - backend.yaml

patches:
  - patch: |
      apiVersion: v1
      kind: Service
      metadata:
        name: arena-router
        annotations:
          cloud.google.com/backend-config: '{"default": "arena-router"}'
