# docker compose up                                          a server on port 7777
# DOMAIN=arena.example.org docker compose --profile tls up   and Caddy, with automatic TLS
# docker compose --profile monitoring up                     and Grafana on localhost:3000
#
# To keep such choices, or to change any setting, copy example.env to .env.
name: arena

services:
  arena:
    image: ${IMAGE:-localhost/arena}
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      - path: .env
        required: false
    environment:
      ARENA_PASSWORD: ${ARENA_PASSWORD:-}
      ARENA_PUBLIC_URL: ${ARENA_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
      # Caddy's address below.
      ARENA_TRUSTED_PROXIES: ${ARENA_TRUSTED_PROXIES:-172.29.77.2}
      # For Prometheus. The port is not published, and commands on it need the token in /data.
      ARENA_ADMIN_BIND: 0.0.0.0:7778
    ports:
      - ${PUBLISH:-7777}:7777
    volumes:
      - data:/data
    stop_grace_period: ${STOP_GRACE:-10s}
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    restart: unless-stopped
    logging: &logging
      driver: local

  caddy:
    profiles: [tls]
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.29.77.2
    restart: unless-stopped
    logging: *logging

  prometheus:
    profiles: [monitoring]
    image: docker.io/prom/prometheus:v3.5.0
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./monitoring/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro
      - metrics:/prometheus
    restart: unless-stopped
    logging: *logging

  grafana:
    profiles: [monitoring]
    image: docker.io/grafana/grafana:12.1.0
    # Anybody on this machine may look, and there is no account with a default password.
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/arena.json
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - ./monitoring/grafana-datasource.yml:/etc/grafana/provisioning/datasources/arena.yml:ro
      - ./monitoring/grafana-dashboards.yml:/etc/grafana/provisioning/dashboards/arena.yml:ro
      - ./monitoring/dashboard.json:/etc/grafana/dashboards/arena.json:ro
    restart: unless-stopped
    logging: *logging

networks:
  default:
    # Without it, Docker passes on all IPv6 players from one IPv4 address, and they share its limits
    # and bans. It is a choice because it needs Docker 27, and fails on a host without IPv6.
    enable_ipv6: ${IPV6:-false}
    ipam:
      config:
        # Docker hands out only the upper half, which keeps Caddy's address free. If this machine
        # uses the range already, replace 172.29.77 throughout the file.
        - subnet: 172.29.77.0/24
          gateway: 172.29.77.1
          ip_range: 172.29.77.128/25

volumes:
  data:
  certificates:
  metrics:
