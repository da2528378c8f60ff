# From the repository's root: docker build -f deploy/Dockerfile -t arena .
ARG BUILDER_IMAGE=docker.io/library/rust:1.95-bookworm
ARG RUNTIME_IMAGE=scratch

FROM ${BUILDER_IMAGE} AS build
WORKDIR /src
COPY . .
# Naming the target keeps static linking away from build scripts and macros, which cannot take it.
# The root certificates are for a databaseUrl with TLS.
# /data is open to all so that a fresh volume, which copies its mode, suits any uid.
RUN target="$(rustc --print host-tuple)" \
    && RUSTFLAGS="-C target-feature=+crt-static" \
       cargo build --profile dist --locked --package arena-server --target "$target" \
    && install -D "target/$target/dist/arena-server" /out/usr/local/bin/arena-server \
    && install -D -m 644 LICENSE /out/usr/local/share/arena/LICENSE \
    && roots=/etc/ssl/certs/ca-certificates.crt \
    && if [ -f "$roots" ]; then install -D -m 644 "$roots" "/out$roots"; fi \
    && install -d -m 777 /out/data \
    && rm -r target

FROM ${RUNTIME_IMAGE}
LABEL org.opencontainers.image.title="Arena" \
      org.opencontainers.image.description="The server of Arena, a real-time co-op roguelike" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /out/ /
# A container's own address is no link that friends could open.
ENV PATH=/usr/local/bin:/usr/bin:/bin \
    ARENA_DATA_DIR=/data \
    ARENA_LAN_LINK=false \
    SQLITE_TMPDIR=/data
USER 10001:10001
VOLUME /data
EXPOSE 7777
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["arena-server", "healthcheck"]
ENTRYPOINT ["arena-server"]
