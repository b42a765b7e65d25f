# Upcard with HTTPS on one machine. Put DOMAIN and REDIS_PASSWORD in .env, then: docker compose up --detach --build
# docs/hosting.md has the rest.
name: upcard

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Rotates by itself.

x-app: &app
  <<: *service
  build:
    context: .
    dockerfile: deploy/Dockerfile
  init: true
  env_file:
    - path: .env # For any other UPCARD_ setting.
      required: false
  environment:
    UPCARD_REDIS_URL: redis://:${REDIS_PASSWORD:?put it in .env, made by openssl rand -hex 24}@redis:6379
    # The nodes publish no port, so a private address can only be Caddy's.
    UPCARD_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    UPCARD_ORIGINS: https://${DOMAIN:?put it in .env, such as gin.example.com}
    UPCARD_METRICS_HOST: 0.0.0.0
    UPCARD_METRICS_PORT: "9100"
  networks: [web, store]
  depends_on:
    redis:
      condition: service_healthy
  healthcheck: # The test is the image's.
    interval: 5s
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  caddy:
    <<: *service
    image: caddy:2.11-alpine
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [public, web]
    depends_on:
      app1:
        condition: service_healthy
      app2:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s
      timeout: 5s

  # Two replicas with names of their own, so that Caddy checks each and they can be upgraded in turn.
  app1: *app
  app2: *app

  redis:
    <<: *service
    image: redis:8.8-alpine
    command: >-
      redis-server --requirepass ${REDIS_PASSWORD}
      --appendonly yes --appendfsync always --save ""
      --maxmemory ${REDIS_MEMORY:-1gb} --maxmemory-policy noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes:
      - games:/data
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 3s
      start_period: 2m
    stop_grace_period: 1m

networks:
  # Only Caddy's. Without IPv6 here, Docker relays every IPv6 player from one address of its own. Needs Docker 27.
  public:
    enable_ipv6: true
  web:
  store:
    internal: true

volumes:
  certificates:
  games:
