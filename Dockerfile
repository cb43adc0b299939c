FROM python:3.12-slim

# FriBiDi lets Pillow draw right-to-left names.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 kozyr \
    && install -d -o kozyr /data \
    && install -d -o kozyr -m 700 /backups

WORKDIR /src
COPY requirements.lock .
RUN pip install --no-cache-dir --require-hashes -r requirements.lock
COPY . .
RUN pip install --no-cache-dir --no-deps .

USER kozyr
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/kozyr.db MONITOR_PORT=9090 WEBHOOK_HOST=0.0.0.0 WEB_HOST=0.0.0.0

HEALTHCHECK --start-period=30s CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['MONITOR_PORT']), timeout=5); c.request('GET', '/health'); sys.exit(c.getresponse().status != 200)"]
CMD ["kozyr", "run"]
