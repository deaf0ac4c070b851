"""The routes of the teacher's page, the projector and joining."""
