"""Runs the benchmarks that are named, or all of them. Exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys
from importlib import import_module
from pathlib import Path

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"any of: {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"no benchmark {', '.join(unknown)}; there are: {', '.join(NAMES)}")

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}")
    all_met = True
    for name in names:
        print(f"\n{name}", flush=True)
        for ratio in import_module(f"{__package__}.bench_{name}").measure():
            print(f"  {ratio}", flush=True)
            all_met &= ratio.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
