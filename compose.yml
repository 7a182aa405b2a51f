# Three replicas on PostgreSQL, behind one port. For one machine, the image alone is enough: it uses SQLite.
#
# Put APP_ID, PRIVATE_KEY (the PEM file in base64), WEBHOOK_SECRET and POSTGRES_PASSWORD (letters and digits) in .env,
# run `docker compose up -d --build`, and point your HTTPS proxy at 127.0.0.1:3000.
services:
  app:
    build: .
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      DATABASE_URL: postgres://crash_triage:${POSTGRES_PASSWORD:?set it in .env}@database/crash_triage
    deploy:
      replicas: 3
    depends_on:
      database:
        condition: service_healthy
    read_only: true
    restart: unless-stopped
    # Time to finish the jobs in hand.
    stop_grace_period: 60s

  balancer:
    image: caddy:2-alpine
    command: caddy run --config /etc/balancer --adapter caddyfile
    configs:
      - source: balancer
        target: /etc/balancer
    ports:
      - 127.0.0.1:3000:3000
    depends_on:
      - app
    restart: unless-stopped

  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: crash_triage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: pg_isready --host 127.0.0.1 --username crash_triage
      interval: 5s
      retries: 12
    restart: unless-stopped

configs:
  balancer:
    # GitHub does not resend a delivery, so one that finds a replica down is offered to the others.
    content: |
      :3000 {
        reverse_proxy {
          dynamic a app 3000 {
            refresh 5s
          }
          lb_try_duration 8s
        }
      }

volumes:
  database:
