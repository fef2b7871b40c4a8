"""Speed, as ratios measured in one run. Each `bench_<name>.py` has a `measure()` that yields `Ratio`s."""
