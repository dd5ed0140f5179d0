FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml README.md constraints.txt ./
COPY fabr/ fabr/
RUN pip install --no-cache-dir -c constraints.txt .

COPY deploy/entrypoint.sh /usr/local/bin/entrypoint
RUN chmod 755 /usr/local/bin/entrypoint

# The folder's owner has no passwd entry here, and so no home of their own.
ENV HOME=/tmp PYTHONUNBUFFERED=1
WORKDIR /
USER 65534:65534
ENTRYPOINT ["entrypoint"]
CMD ["worker"]
