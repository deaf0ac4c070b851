"""The parts of `python -m tests.bench.device`, one for each kind of measurement."""
