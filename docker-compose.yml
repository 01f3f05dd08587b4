name: placar

services:
  placar:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      DATABASE_URL: mongodb://mongo:27017/placar?replicaSet=placar
      # Placar listens on every address of its container, but the port is published on loopback only.
      # docker-compose.venue.yml publishes it further, with a key.
      PLACAR_OPEN: ${PLACAR_OPEN:-direct}
      # With no value, each comes from the shell or from .env, or else stays unset.
      PLACAR_API_KEY:
      PLACAR_PRIVATE:
      PLACAR_PRIVATE_HISTORY:
      PLACAR_PRIVATE_HINTS:
      PLACAR_ENGINES:
      PLACAR_PUBLIC_URL:
      PLACAR_ORIGINS:
      PLACAR_RATE_LIMIT:
      PLACAR_TRUST_PROXY:
      PLACAR_TIME_ZONE:
      PLACAR_LANES:
      PLACAR_GAMES:
      PLACAR_LOAD:
      PLACAR_WEBHOOKS:
      PLACAR_WEBHOOK_SECRET:
      PLACAR_WEBHOOKS_AFTER:
      PLACAR_LOG_LEVEL:
    ports:
      - 127.0.0.1:${PORT:-4000}:4000
    networks: [default, database]
    depends_on:
      mongo:
        condition: service_healthy

  mongo:
    image: mongo:8.0
    command: [mongod, --replSet, placar, --bind_ip_all, --quiet]
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      # With the image's own rseq=0, mongod does not start on Linux 6.19 to 7.0.13 (SERVER-121912).
      GLIBC_TUNABLES: glibc.pthread.rseq=1
    networks: [database]
    volumes:
      - data:/data/db
    healthcheck:
      # Initiates the set on the first start, and passes once it takes writes.
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - |
          if (!db.hello().setName) rs.initiate({ _id: 'placar', members: [{ _id: 0, host: 'mongo:27017' }] });
          quit(db.hello().isWritablePrimary ? 0 : 1);
      interval: 10s
      timeout: 10s
      retries: 6
      start_period: 60s

networks:
  # MongoDB has no password here. With no address on this bridge, the computer's own users cannot reach it.
  database:
    internal: true
    driver_opts:
      com.docker.network.bridge.inhibit_ipv4: 'true'

volumes:
  data:
