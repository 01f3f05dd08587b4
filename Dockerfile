# Every stage shares this base, so the Prisma engine fetched at build time fits the OpenSSL that runs it.
FROM node:24-bookworm-slim AS base
RUN apt-get update \
  && apt-get install --yes --no-install-recommends openssl ca-certificates \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# This fetches Prisma's engine, so that the image starts with no network beyond its database.
RUN node scripts/setup.js
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM base
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/generated generated
COPY --from=build /app/scripts scripts
COPY --from=build /app/assets assets
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
# The image's "node" user, by number so that Kubernetes can tell it is not root.
USER 1000:1000
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "bin/placar.js"]
CMD ["serve"]
