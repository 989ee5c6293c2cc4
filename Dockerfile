# Node is needed only to build the app into the wheel.
FROM node:20-bookworm-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends python3-pip
COPY . /source
RUN pip wheel --no-deps --wheel-dir /wheel /source

FROM python:3.11-slim-bookworm
RUN --mount=from=build,source=/wheel,target=/wheel \
    --mount=source=constraints.txt,target=/constraints.txt \
    pip install --no-cache-dir --constraint /constraints.txt /wheel/*.whl \
    && useradd --system rummy \
    && install --directory --owner rummy --mode 700 /data
USER rummy
ENV RUMMY_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["rummy"]
CMD ["serve"]
