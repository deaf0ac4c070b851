"""Plumbing for every layer: paths, files, stored records, child processes, systemd and words."""
