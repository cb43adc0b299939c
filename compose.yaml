services:
  kozyr:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database stays on the volume, and a proxy can reach the bot.
      DATABASE_PATH: /data/kozyr.db
      WEB_HOST: 0.0.0.0
      WEBHOOK_HOST: 0.0.0.0
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s
    # For a webhook or the app, behind an HTTPS proxy of your own:
    # ports: ["127.0.0.1:8080:8080"]

  # HTTPS for WEB_URL, with a certificate that renews itself: docker compose --profile https up -d
  caddy:
    profiles: [https]
    image: caddy:2
    command: ["caddy", "reverse-proxy", "--from", "${WEB_URL:-}", "--to", "kozyr:${WEB_PORT:-8080}"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
