# One machine: the site, a worker and PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) and any settings in .env.
x-inyeon: &inyeon
  build: .
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
    DATA_DIR: /data
    DATABASE_URL: postgres://inyeon:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/inyeon
  volumes:
    - files:/data
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 30s

services:
  web:
    <<: *inyeon
    command: [serve, --no-jobs]
    ports:
      - 127.0.0.1:3000:3000

  worker:
    <<: *inyeon
    command: [worker, --port, '3000']

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: inyeon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, inyeon]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  files:
  database:
