apiVersion: 1
providers:
  - name: arena
    type: file
    options:
      path: /etc/grafana/dashboards
