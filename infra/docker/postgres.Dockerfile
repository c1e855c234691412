# PostgreSQL with PostGIS, for Compose and the trial cluster. postgis/postgis has no arm64 image.

FROM postgres:18-trixie AS postgres
RUN apt-get update && apt-get install -y --no-install-recommends postgresql-18-postgis-3 && rm -rf /var/lib/apt/lists/*
