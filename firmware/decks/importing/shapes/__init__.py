"""Finding questions, pairs or groups in a table."""
