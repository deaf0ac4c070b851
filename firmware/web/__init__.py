"""The pages that the firmware serves."""
