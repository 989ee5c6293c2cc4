# The service for many families, behind Caddy. See docs/hosting.md.
name: rummy

x-rummy: &rummy
  build: .
  restart: unless-stopped
  init: true
  environment:
    RUMMY_PUBLIC_URL: https://${RUMMY_DOMAIN:?the name that points at this machine}
    RUMMY_SIGNUP: ${RUMMY_SIGNUP:-link}
    # Only Caddy publishes a port, so nothing else can reach `web`.
    RUMMY_TRUSTED_PROXIES: "*"
    DATABASE_URL: postgres://rummy:${POSTGRES_PASSWORD:?letters and digits}@postgres/rummy
    REDIS_URL: redis://redis/0
    EMAIL_URL: ${EMAIL_URL:-}
    RUMMY_MAIL_FROM: ${RUMMY_MAIL_FROM:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web:
    <<: *rummy
    deploy: { replicas: 2 }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://localhost:8000/readyz')"]
  worker:
    <<: *rummy
    command: [worker, --no-beat]
  beat:
    <<: *rummy
    command: [beat]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment: { POSTGRES_USER: rummy, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD}" }
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, rummy]
      interval: 3s
      retries: 20
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]  # it holds nothing that must last
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    # Not written into the file below: Compose does not recreate a container when that changes.
    environment: { RUMMY_DOMAIN: "${RUMMY_DOMAIN}" }
    volumes: ["caddy:/data"]
    configs: [{ source: caddy, target: /etc/caddy/Caddyfile }]

configs:
  caddy:
    content: |
      {$$RUMMY_DOMAIN} {
          reverse_proxy {
              dynamic a web 8000
              lb_try_duration 5s
          }
      }

volumes:
  postgres:
  caddy:
