# One image for the gate and for CI: the CLI, git, flux, helm and flux-operator.
FROM node:24-bookworm-slim AS programs
COPY dist /guard/dist
COPY package.json /guard/
RUN XDG_CACHE_HOME=/cache node /guard/dist/install-programs.js /programs

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git openssh-client \
  && rm -rf /var/lib/apt/lists/*
COPY --from=programs /programs /usr/local/bin
COPY --from=programs /guard /guard
RUN ln -s /guard/dist/cli.js /usr/local/bin/flux-prune-guard
USER 1000:1000
ENTRYPOINT ["flux-prune-guard"]
