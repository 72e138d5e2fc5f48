FROM python:3.11-slim-bookworm
COPY . /src
RUN pip install --no-cache-dir "/src[metrics,postgres,voice]" && rm -r /src \
    && useradd --system --home-dir /croupier croupier && install -d -o croupier /croupier/data
USER croupier
WORKDIR /croupier
VOLUME /croupier/data
ENTRYPOINT ["croupier"]
CMD ["run"]
