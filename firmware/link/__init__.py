"""The link between handhelds and their host: MQTT messages, and the handheld's end of it."""
