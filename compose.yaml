# A hosted parlour, for an https proxy on this machine to stand in front of. See docs/deploy.md.
name: parlour

x-parlour: &parlour
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://parlour:${POSTGRES_PASSWORD:?set it in .env}@postgres/parlour
    REDIS_URL: redis://redis/0
    PARLOUR_SECRET_KEY: ${PARLOUR_SECRET_KEY:?set it in .env}
    PARLOUR_URL: ${PARLOUR_URL:?set it in .env}
    PARLOUR_CORS_ORIGINS: ${PARLOUR_CORS_ORIGINS:-}
    # The proxy arrives from the gateway of the network below.
    PARLOUR_PROXIES: 172.30.88.1

x-background: &background
  <<: *parlour
  healthcheck: { disable: true }
  depends_on:
    web: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web:
    <<: *parlour
    command: [parlour, serve]
    ports: ["127.0.0.1:8000:8000"]
    stop_grace_period: 15s
    depends_on:
      postgres: { condition: service_healthy }
  worker:
    <<: *background
    command: [celery, --app, parlour.celery, worker]
  beat:
    <<: *background
    command: [celery, --app, parlour.celery, beat]
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parlour]
      interval: 5s
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.88.0/24, gateway: 172.30.88.1 }]

volumes:
  postgres:
