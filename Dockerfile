# Any Debian image with Node 20 or later and npm will do.
ARG BASE=node:22-bookworm-slim

FROM ${BASE} AS build
# better-sqlite3 compiles itself where it cannot download a binary.
RUN apt-get update \
    && apt-get install -y --no-install-recommends g++ make python3 \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund && npm rebuild better-sqlite3
COPY . .
# Of better-sqlite3's sources and object files, only the addon is needed to run.
RUN npm run build \
    && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
    && find node_modules/better-sqlite3/build node_modules/better-sqlite3/deps -type f ! -name better_sqlite3.node -delete \
    && find node_modules -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.mts' -o -name '*.d.cts' \) -delete \
    && rm -rf src scripts tsconfig.json package-lock.json .npmrc

FROM ${BASE}
COPY --from=build /app /app
RUN install -d -o 1000 -g 1000 /data && ln -s /app/dist/cli/main.js /usr/local/bin/crash-triage
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATABASE_URL=/data/crash-triage.sqlite
# A number, so that Kubernetes can see that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["crash-triage"]
CMD ["serve"]
