FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm pack --pack-destination /tmp \
  && mkdir /package \
  && tar -xzf /tmp/minecrew-*.tgz -C /package --strip-components 1 \
  && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /package ./
RUN install -d -o node -g node /data
USER node
ENV MINECREW_DATA=/data
VOLUME /data
ENTRYPOINT ["node", "bin/minecrew.js"]
CMD ["serve"]
