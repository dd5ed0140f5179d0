# Fabr on a Temporal server with Postgres. Start it with `deploy/stack -C FOLDER up -d`, which sets the
# variables below. The manual is docs/compose.md.
name: fabr

x-job: &job
  image: temporalio/admin-tools:1.31.0
  entrypoint: ["/bin/sh"]
  restart: "no"

services:
  postgres:
    image: postgres:16
    # The image checks for an empty password only when its volume is new.
    entrypoint:
      - /bin/sh
      - -c
      - ': "$${POSTGRES_PASSWORD:?start the stack with deploy/stack}"; exec docker-entrypoint.sh postgres'
    environment:
      POSTGRES_USER: temporal
      POSTGRES_PASSWORD: ${FABR_POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "temporal"]
      interval: 2s
      retries: 60
    restart: unless-stopped

  schema:
    <<: *job
    command: ["/schema.sh"]
    environment:
      SQL_PASSWORD: ${FABR_POSTGRES_PASSWORD:-}
    volumes:
      - ./deploy/schema.sh:/schema.sh:ro
    depends_on:
      postgres:
        condition: service_healthy

  temporal:
    image: temporalio/server:1.31.0
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${FABR_POSTGRES_PASSWORD:-}
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/config/dynamicconfig/docker.yaml
      LOG_LEVEL: warn
    volumes:
      - ./deploy/dynamicconfig.yaml:/etc/temporal/config/dynamicconfig/docker.yaml:ro
    ports:
      # Loopback only: neither this port nor the UI has a login.
      - 127.0.0.1:${FABR_TEMPORAL_PORT:-7233}:7233
    healthcheck:
      test: ["CMD", "nc", "-z", "127.0.0.1", "7233"]
      interval: 2s
      retries: 60
    depends_on:
      schema:
        condition: service_completed_successfully
    restart: unless-stopped

  namespace:
    <<: *job
    command: ["/namespace.sh"]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    volumes:
      - ./deploy/namespace.sh:/namespace.sh:ro
    depends_on:
      temporal:
        condition: service_healthy

  ui:
    image: temporalio/ui:2.49.1
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DISABLE_WRITE_ACTIONS: "true"
      # It answers to any Host, so it is not published. Browsers refuse this port, even at the container's own address.
      TEMPORAL_UI_PORT: "10080"
    depends_on:
      namespace:
        condition: service_completed_successfully
    restart: unless-stopped

  # It passes on to the UI only the requests that name this machine.
  ui-guard:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    entrypoint: ["python", "-m", "fabr.engine.ui_guard"]
    command: ["0.0.0.0:8080", "ui:10080"]
    init: true
    ports:
      - 127.0.0.1:${FABR_UI_PORT:-8233}:8080
    depends_on:
      - ui
    restart: unless-stopped

  # A new volume belongs to root.
  sandboxes:
    <<: *job
    user: "0:0"
    command: ["-c", "chown ${FABR_RUN_AS:-65534:65534} /sandboxes && chmod 700 /sandboxes"]
    volumes:
      - sandboxes:/sandboxes

  worker: &fabr
    build:
      context: .
      dockerfile: deploy/Dockerfile
    user: ${FABR_RUN_AS:-65534:65534}
    # A container's own name changes whenever it is made again.
    hostname: ${FABR_HOSTNAME:-fabr}
    init: true
    # It first finishes the calls and page scripts that are under way, and gives itself 12 minutes for that.
    stop_grace_period: 13m
    environment:
      FABR_HOME: ${FABR_HOME:-}
      FABR_WORKSPACE: ${FABR_WORKSPACE:-}
      TEMPORAL_ADDRESS: temporal:7233
      FABR_TEMPORAL_UI: ${FABR_TEMPORAL_UI:-http://127.0.0.1:${FABR_UI_PORT:-8233}}
      FABR_WEB_PORT: ${FABR_WEB_PORT:-7420}
      # Passed on only when set, so that settings.env in FABR_HOME can give them instead.
      ANTHROPIC_API_KEY:
      ANTHROPIC_AUTH_TOKEN:
      ANTHROPIC_WORKSPACE_ID:
      ANTHROPIC_BASE_URL:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      FABR_MODEL:
      FABR_EVALUATOR_MODEL:
      FABR_READER_MODEL:
      FABR_TASK_BUDGET_USD:
      FABR_DAILY_BUDGET_USD:
      USER:
      TZ:
    # The ledger knows a workspace by its absolute path, so both paths are the host's. Without deploy/stack
    # they do not exist, and Docker must stop there instead of making them as root.
    volumes:
      - type: bind
        source: ${FABR_WORKSPACE:-/start-with-deploy-stack/workspace}
        target: ${FABR_WORKSPACE:-/start-with-deploy-stack/workspace}
        bind:
          create_host_path: false
      - type: bind
        source: ${FABR_HOME:-/start-with-deploy-stack/home}
        target: ${FABR_HOME:-/start-with-deploy-stack/home}
        bind:
          create_host_path: false
      - cache:/cache
      # Landlock cannot grant a folder that Docker Desktop shares with its host, so commands work in a volume.
      - type: volume
        source: sandboxes
        target: ${FABR_HOME:-/start-with-deploy-stack/home}/sandboxes
    depends_on:
      sandboxes:
        condition: service_completed_successfully
      namespace:
        condition: service_completed_successfully
    restart: unless-stopped

  web:
    <<: *fabr
    command: ["web"]
    ports:
      - 127.0.0.1:${FABR_WEB_PORT:-7420}:${FABR_WEB_PORT:-7420}

  # Optional: `deploy/stack --profile share up -d`. It faces other people, so it sees no workspace and no home.
  share:
    profiles: [share]
    build:
      context: .
      dockerfile: deploy/Dockerfile
    entrypoint: ["fabr", "share-server", "--host", "0.0.0.0", "--data", "/share"]
    command: []
    init: true
    environment:
      FABR_SHARE_TOKEN:
    volumes:
      - share:/share
    networks: [share]
    ports:
      - 127.0.0.1:${FABR_SHARE_PORT:-7421}:7421
    restart: unless-stopped

networks:
  share:

volumes:
  cache:
  sandboxes:
  share:
  postgres:
