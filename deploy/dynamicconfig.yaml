# The width of the id columns in Postgres.
limit.maxIDLength:
  - value: 255

# A turn is a few short activities in a row, so the wait between them is most of its overhead.
history.transferProcessorMaxPollRPS:
  - value: 1000
system.enableActivityEagerExecution:
  - value: true

# Fabr speaks gRPC alone, and the HTTP API has no login.
frontend.httpAllowedHosts:
  - value: ["none.invalid"]

# It would report to its makers.
frontend.enableServerVersionCheck:
  - value: false
