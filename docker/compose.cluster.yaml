# Adds a second node and NATS to compose.yaml, on the same data. In this folder:
#
#   ./make-env club.example
#   docker compose -f compose.yaml -f compose.cluster.yaml up -d --build

x-nats: &nats
  BOTIFARRA_NATS_URL: nats://botifarra:${NATS_PASSWORD:?run ./make-env DOMAIN to make the secrets}@nats:4222

services:
  node-1:
    environment: *nats
    ports: ['127.0.0.1:8081:8080'] # for /metrics
    depends_on:
      nats:
        condition: service_healthy

  node-2:
    extends:
      file: compose.yaml
      service: node-1
    environment:
      <<: *nats
      BOTIFARRA_NODE: node-2
    ports: ['127.0.0.1:8082:8080']
    depends_on:
      nats:
        condition: service_healthy
      # If it ran alone until now, it must first be running with NATS.
      node-1:
        condition: service_healthy

  nats:
    image: nats:2-alpine
    restart: unless-stopped
    command: [nats-server, --config, /etc/nats/botifarra.conf]
    environment:
      # NATS reads this as part of its file, where a bare 12ab would be a bad number.
      NATS_PASSWORD: '"${NATS_PASSWORD:?run ./make-env DOMAIN to make the secrets}"'
    volumes: ['./nats.conf:/etc/nats/botifarra.conf:ro']
    networks: [back]
    user: '65534:65534'
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    logging:
      driver: local
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8222/healthz']
      interval: 5s

  caddy:
    environment:
      UPSTREAMS: node-1:8080 node-2:8080
    volumes: ['./Caddyfile.cluster:/etc/caddy/Caddyfile:ro']
