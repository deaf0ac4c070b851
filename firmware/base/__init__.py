"""Plumbing for every layer: paths, whole-file writes, stored records, systemd and words."""
