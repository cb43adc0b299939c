services:
  kozyr:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database stays on the volume.
      DATABASE_PATH: /data/kozyr.db
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s
    # For a webhook, behind your HTTPS proxy:
    # ports: ["127.0.0.1:8080:8080"]

volumes:
  data:
