# Build from the root of the repository: docker build --file deploy/Dockerfile --tag upcard .
FROM python:3.13-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements/ requirements/
RUN pip install --requirement requirements/build.txt
RUN python -m venv --without-pip /opt/upcard
RUN pip --python /opt/upcard/bin/python install --requirement requirements/runtime.txt
COPY . .
RUN pip wheel --no-deps --no-build-isolation --wheel-dir dist .
RUN pip --python /opt/upcard/bin/python install --no-deps dist/upcard-*.whl

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home upcard
COPY --from=build /opt/upcard /opt/upcard
ENV PATH=/opt/upcard/bin:$PATH UPCARD_HOST=0.0.0.0 UPCARD_PORT=8000
USER 10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['UPCARD_PORT'])); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["upcard"]
CMD ["serve"]
