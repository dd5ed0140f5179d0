#!/bin/sh
# Create or upgrade Temporal's two databases. Each step accepts finished work, so this runs at every start.
set -eu

SQL_PASSWORD=$(cat /password/postgres)
export SQL_PASSWORD

sql() {
    temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u temporal --db "$@"
}

prepare() {
    sql "$1" create
    sql "$1" setup-schema -v 0.0
    sql "$1" update-schema -d "/etc/temporal/schema/postgresql/v12/$2/versioned"
}

prepare temporal temporal
prepare temporal_visibility visibility
