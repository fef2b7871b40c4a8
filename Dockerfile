FROM python:3.11-slim AS build
WORKDIR /source
RUN python -m venv /opt/parlour
COPY requirements/ requirements/
RUN pip install --no-cache-dir --require-hashes -r requirements/installer.txt
RUN uv pip install --python /opt/parlour --compile-bytecode --require-hashes -r requirements/run.txt
COPY . .
RUN uv pip install --python /opt/parlour --compile-bytecode --no-deps --build-constraints requirements/build.txt .

FROM python:3.11-slim
COPY --from=build /opt/parlour /opt/parlour
RUN useradd --system parlour && install -d -o parlour -m 700 /data
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATA=/data
USER parlour
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["parlour", "serve"]
