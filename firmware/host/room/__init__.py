"""The room's rules and what it stores. It knows no transport."""
