# compose.yaml runs the last two stages together. docs/hosting.md has the steps.

FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY tsconfig.base.json tsconfig.json tsdown.config.ts vite.config.ts ./
COPY scripts scripts
COPY src src
# Files keep the permissions that they had in the clone, which may shut other users out.
RUN npm run build \
  && npm ci --omit=dev --ignore-scripts --no-audit --no-fund \
  && chmod -R a+rX package.json dist

FROM caddy:2.11-alpine AS caddy-for-stikk
COPY Caddyfile /etc/caddy/Caddyfile
# A new volume takes its owner from the image's folder.
RUN chown -R 1000:1000 /config /data && chmod a+r /etc/caddy/Caddyfile
USER 1000:1000

FROM node:24-slim AS stikk
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli.js /usr/local/bin/stikk && install -d -o 1000 -g 1000 -m 700 /data
ENV NODE_ENV=production STIKK_HOST=0.0.0.0 STIKK_PORT=4747 STIKK_DATA=/data
USER 1000:1000
VOLUME /data
EXPOSE 4747
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.STIKK_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["stikk"]
CMD ["serve"]
