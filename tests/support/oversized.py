"""A small file that needs more memory than a child may take."""

OVERSIZED_TOML = "format = 1\n" + "".join(f"[t{n}.a.b.c.d.e.f.g]\n" for n in range(60_000))
"""1.3 MB. A parser of TOML keeps nearly a kilobyte for each of these 480,000 tables."""
