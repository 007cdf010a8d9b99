# From the top of the project: docker build -f docker/Dockerfile -t botifarra .
# The image holds no PostgreSQL, so it needs BOTIFARRA_DATABASE_URL.

FROM debian:13-slim AS build
WORKDIR /source
COPY .scripts/setup .scripts/setup
RUN apt-get update -qq \
    && apt-get install -y -qq --no-install-recommends make ca-certificates \
    && .scripts/setup build deb
COPY . .
RUN make install DESTDIR=/image PREFIX=/usr/local \
    && strip /image/usr/local/bin/botifarra \
    && rm -r /image/usr/local/include /image/usr/local/lib \
    && .packaging/libraries build/botifarra >/libraries

FROM debian:13-slim
COPY --from=build /libraries /usr/local/share/botifarra/libraries
RUN apt-get update -qq \
    && apt-get satisfy -y -qq --no-install-recommends \
        "$(cat /usr/local/share/botifarra/libraries), ca-certificates, curl" \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home --shell /usr/sbin/nologin botifarra \
    && install -d -m 700 -o botifarra -g botifarra /backups
COPY --from=build /image/ /
USER 10001:10001
ENV BOTIFARRA_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD curl -fsS --noproxy '*' -o /dev/null "http://127.0.0.1:${BOTIFARRA_LISTEN##*:}/readyz"
ENTRYPOINT ["botifarra"]
CMD ["serve"]
