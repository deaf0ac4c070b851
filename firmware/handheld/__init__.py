"""The handheld's program. Imports run from `app` to `screens`, `runtime` and `state`."""
