"""The hosted arrangement on loopback, with throwaway data: python -m tools.cluster [--port N] [--web N]"""

import argparse
import secrets
import signal
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tools.programs import MissingProgramError
from tools.services import PostgreSQL, Process, Redis
from tools.site import Web, celery, environment


@dataclass(frozen=True)
class Cluster:
    env: dict[str, str]
    postgresql: PostgreSQL
    redis: Redis
    webs: list[Web]
    worker: Process
    beat: Process


@contextmanager
def cluster(folder: Path, ports: Sequence[int], *arguments: str, **variables: str) -> Iterator[Cluster]:
    """One web process a port, all started at once on a blank database."""
    with ExitStack() as stack:
        postgresql, redis = stack.enter_context(PostgreSQL(durable=True)), stack.enter_context(Redis())
        env = environment(
            DATABASE_URL=postgresql.url(),
            REDIS_URL=redis.url,
            PARLOUR_DATA=str(folder),
            PARLOUR_SECRET_KEY=secrets.token_urlsafe(50),
            **variables,
        )
        webs = [Web(*arguments, env=env, folder=folder, port=port) for port in ports]
        worker, beat = (celery(role, env=env, folder=folder) for role in ("worker", "beat"))
        for group in (webs, [worker, beat]):
            for process in group:
                stack.callback(process.kill)
                process.launch()
            for process in group:
                process.wait()
        yield Cluster(env, postgresql, redis, webs, worker, beat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000, help="the first web process's")
    parser.add_argument("--web", type=int, default=2, help="how many web processes")
    options = parser.parse_args()
    ports = range(options.port, options.port + options.web)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with (
            suppress(KeyboardInterrupt),
            tempfile.TemporaryDirectory(prefix="parlour-cluster-") as folder,
            cluster(Path(folder), ports, "--demo") as running,
        ):
            print(*(web.log for web in running.webs), f"Logs are in {folder}", sep="\n", flush=True)
            signal.pause()
    except (MissingProgramError, RuntimeError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
