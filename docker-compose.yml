# Fabr on a Temporal server with Postgres. Set a model's key, and run `docker compose up`.
# The manual is docs/compose.md.
name: fabr

x-job: &job
  image: temporalio/admin-tools:1.31.0
  entrypoint: ["/bin/sh"]
  restart: "no"

services:
  # It makes Postgres's password, once. Only the three services that need it mount its volume.
  password:
    <<: *job
    user: "0:0"
    command:
      - -ec
      - |
        cd /password
        [ ! -s postgres ] || exit 0
        echo "p$$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')" >draft
        chmod 444 draft
        mv draft postgres
    volumes:
      - password:/password

  postgres:
    image: postgres:16
    environment:
      POSTGRES_USER: temporal
      POSTGRES_PASSWORD_FILE: /password/postgres
    volumes:
      - password:/password:ro
      - postgres:/var/lib/postgresql/data
    depends_on:
      password:
        condition: service_completed_successfully
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "temporal"]
      interval: 2s
      retries: 60
    restart: unless-stopped

  schema:
    <<: *job
    command: ["/schema.sh"]
    volumes:
      - password:/password:ro
      - ./deploy/schema.sh:/schema.sh:ro
    depends_on:
      postgres:
        condition: service_healthy

  temporal:
    image: temporalio/server:1.31.0
    # The image takes a password only from its environment.
    entrypoint: ["/bin/sh", "-ec", "POSTGRES_PWD=$$(cat /password/postgres) exec /etc/temporal/entrypoint.sh"]
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/config/dynamicconfig/docker.yaml
      LOG_LEVEL: warn
    volumes:
      - password:/password:ro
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

  worker: &fabr
    build:
      context: .
      dockerfile: deploy/Dockerfile
    command: ["fabr", "worker"]
    # The image's `fabr` (deploy/as-owner.sh) is root only until it has found out who owns the workspace.
    user: "0:0"
    working_dir: /workspace
    # A container's own name changes whenever it is made again.
    hostname: ${FABR_HOSTNAME:-fabr}
    init: true
    # It first finishes the calls and page scripts that are under way, and gives itself 12 minutes for that.
    stop_grace_period: 13m
    environment:
      FABR_HOME: /fabr-home
      FABR_WORKSPACE: /workspace
      XDG_CACHE_HOME: /cache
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
      FABR_RUN_AS:
      USER:
      TZ:
    volumes:
      - type: bind
        source: ${FABR_WORKSPACE:-./workspace}
        target: /workspace
        bind:
          create_host_path: true
      # SQLite, locks and Landlock do not work in a folder that Docker Desktop shares with its host.
      - home:/fabr-home
      - cache:/cache
      # Only its owner is read, who gets a workspace that Docker had to make.
      - ./deploy:/clone:ro
    depends_on:
      namespace:
        condition: service_completed_successfully
    restart: unless-stopped

  web:
    <<: *fabr
    command: ["fabr", "web", "--host", "0.0.0.0"]
    # Docker reaches a container by its own address. The port is published on the host's loopback alone.
    ports:
      - 127.0.0.1:${FABR_WEB_PORT:-7420}:${FABR_WEB_PORT:-7420}

  # Optional: `docker compose --profile share up -d`. It faces other people, so it sees no workspace and no home.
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
  home:
  password:
  share:
  postgres:
