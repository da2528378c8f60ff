apiVersion: cloud.google.com/v1
kind: BackendConfig
metadata:
  name: arena-router
spec:
  timeoutSec: 86400
