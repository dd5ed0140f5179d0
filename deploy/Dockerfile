# The wheel's build fetches Node and compiles the web app, none of which the image needs afterwards.
FROM python:3.11-slim AS build

WORKDIR /src
COPY pyproject.toml README.md ./
COPY fabr/ fabr/
COPY frontend/ frontend/
RUN pip wheel --no-deps --wheel-dir /wheel .

FROM python:3.11-slim

# For a plan that ends in a commit.
RUN apt-get update && apt-get install -y --no-install-recommends git && rm -rf /var/lib/apt/lists/*

COPY --from=build /wheel /wheel
COPY constraints.txt /wheel/
RUN pip install --no-cache-dir -c /wheel/constraints.txt /wheel/*.whl

COPY deploy/as-owner.sh /opt/bin/fabr
RUN chmod 755 /opt/bin /opt/bin/fabr && install -d -o 65534 -g 65534 -m 700 /share

# The folder's owner has no passwd entry here, and so no home of their own.
ENV PATH=/opt/bin:$PATH HOME=/tmp PYTHONUNBUFFERED=1
WORKDIR /
USER 65534:65534
CMD ["fabr", "--help"]
