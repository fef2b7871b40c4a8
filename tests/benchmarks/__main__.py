"""Runs the benchmarks that are named, or all of them. Exits with 1 if a target is missed."""

import argparse
import os
import platform
import signal
import sys
import time
from contextlib import closing
from importlib import import_module
from pathlib import Path

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"any of: {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"no benchmark {', '.join(unknown)}; there are: {', '.join(NAMES)}")

    # As on Ctrl-C, so that the servers are stopped and their files removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}")
    all_met = True
    for name in names:
        print(f"\n{name}", flush=True)
        began = time.monotonic()
        with closing(import_module(f"{__package__}.bench_{name}").measure()) as ratios:
            for ratio in ratios:
                print(f"  {ratio}", flush=True)
                all_met &= ratio.is_met
        print(f"  ({time.monotonic() - began:.0f} s)")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
