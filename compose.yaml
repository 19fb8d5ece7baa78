# Put IGROTEKA_BOT_TOKEN in .env, then: docker compose up --detach --build
services:
  igroteka:
    build: .
    env_file: .env
    environment:
      IGROTEKA_LISTEN: 0.0.0.0:8080
    ports:
      # /healthz, /metrics and the webhook, for a reverse proxy on this machine.
      - 127.0.0.1:8080:8080
    extra_hosts:
      # This machine, for a proxy or a database that runs on it.
      - host.docker.internal:host-gateway
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # rotates by itself

volumes:
  data:
