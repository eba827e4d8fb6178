name: minecrew

x-minecrew: &minecrew
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    redis: { condition: service_healthy }
    minecraft: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - >-
        fetch('http://127.0.0.1:3007/healthz?token=' + encodeURIComponent(process.env.MINECREW_DASHBOARD_TOKEN))
        .then((response) => process.exit(Number(!response.ok)))
    interval: 15s
    start_period: 60s

x-settings: &settings
  REDIS_URL: redis://redis:6379
  MINECREW_HOST: minecraft
  MINECREW_NAMES: ${BOTS:-Alice,Bob,Charlie}
  MINECREW_LOG_FORMAT: json

services:
  redis:
    image: redis:7-alpine
    # The journal is the record, so Redis saves nothing.
    command: [redis-server, --save, '']
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  minecraft:
    image: itzg/minecraft-server:java21
    restart: unless-stopped
    environment:
      EULA: ${EULA:?read the Minecraft EULA, and set EULA=TRUE if you accept it}
      VERSION: 1.21.4
      ONLINE_MODE: 'false'
      ENFORCE_SECURE_PROFILE: 'false'
      SPAWN_PROTECTION: 0
      PAUSE_WHEN_EMPTY_SECONDS: 0
      MAX_PLAYERS: 80
    # In offline mode anyone who reaches this port can take any name.
    ports: ['127.0.0.1:25565:25565']
    volumes: ['world:/data']
    healthcheck:
      test: [CMD, mc-health]
      interval: 10s
      start_period: 3m

  coordinator:
    <<: *minecrew
    command: [serve, --remote-workers]
    environment:
      <<: *settings
      MINECREW_OWNER: ${OWNER:?set OWNER to your Minecraft name}
      MINECREW_DASHBOARD_HOST: 0.0.0.0
      MINECREW_DASHBOARD_PORT: 3007
      MINECREW_DASHBOARD_TOKEN: ${DASHBOARD_TOKEN:?set DASHBOARD_TOKEN to a long random secret}
      MINECREW_MIND: ${MIND:-}
      MINECREW_MODEL: ${MODEL:-}
      OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    ports: ['127.0.0.1:3007:3007']
    volumes: ['journals:/data']

  worker:
    <<: *minecrew
    command: [worker]
    environment:
      <<: *settings
      MINECREW_METRICS_PORT: 3007
    volumes: ['worker:/data']

volumes:
  world:
  journals:
  worker:
