FROM python:3.13-slim AS build
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python -m venv /opt/igroteka \
    && /opt/igroteka/bin/pip install --no-cache-dir --requirement requirements/run.txt
COPY . .
RUN /opt/igroteka/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data igroteka \
    && install --directory --owner igroteka --group igroteka --mode 700 /data
COPY --from=build /opt/igroteka /opt/igroteka
ENV PATH=/opt/igroteka/bin:$PATH \
    container=docker \
    IGROTEKA_DATABASE_URL=sqlite:////data/igroteka.db \
    IGROTEKA_LISTEN=0.0.0.0:8080
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import http.client as h, os; \
c = h.HTTPConnection('127.0.0.1', int(os.environ['IGROTEKA_LISTEN'].split(':')[-1]), timeout=10); \
c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["igroteka"]
CMD ["run", "--stay-down", "/data/second-copy"]
