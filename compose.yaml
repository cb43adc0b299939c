services:
  kozyr:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database and its backups stay on their volumes, and a proxy can reach the bot.
      DATABASE_PATH: /data/kozyr.db
      BACKUP_DIR: /backups
      WEB_HOST: 0.0.0.0
      WEBHOOK_HOST: 0.0.0.0
    volumes:
      - data:/data
      - backups:/backups
    restart: unless-stopped
    stop_grace_period: 20s
    # For a webhook or the app, behind an HTTPS proxy of your own:
    # ports: ["127.0.0.1:8080:8080"]

  # HTTPS for WEB_URL, with a certificate that renews itself: docker compose --profile https up -d
  caddy:
    profiles: [https]
    image: caddy:2
    environment:
      WEB_URL: ${WEB_URL:-}
    # Caddy refuses an address with a path, even a lone slash. The bot serves the path itself.
    command:
      - sh
      - -c
      - exec caddy reverse-proxy --from "$$(echo "$$WEB_URL" | cut -d/ -f1-3)" --to kozyr:${WEB_PORT:-8080}
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  backups:
  certificates:
